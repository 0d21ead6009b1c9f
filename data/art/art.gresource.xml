<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/art">
    <file>sheet.bin</file>
  </gresource>
</gresources>
