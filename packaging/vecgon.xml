<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vecgon-scene">
    <comment>vecgon scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="vecgon"/>
    <glob pattern="*.vecgon"/>
  </mime-type>
</mime-info>
