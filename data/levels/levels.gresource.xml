<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/levels">
    <file>logic.xml</file>
    <file>mastermind-lessons.xml</file>
    <file>minehunter-lessons.xml</file>
    <file>trail.xml</file>
  </gresource>
</gresources>
