<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <glob pattern="*.mbf"/>
  </mime-type>
  <mime-type type="text/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mine"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <magic>
      <match type="string" offset="0" value="*rmv\0"/>
    </magic>
    <glob pattern="*.avf"/>
    <glob pattern="*.rmv"/>
    <glob pattern="*.evf"/>
  </mime-type>
</mime-info>
