<?xml version="1.0" encoding="UTF-8"?>
<!-- The files that the window opens. trowel.desktop lists the same types. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-trowel-game">
    <comment>Trowel replay or board</comment>
    <icon name="trowel"/>
    <glob pattern="*.trowel"/>
    <magic><match type="string" offset="0" value="\x89Trowel\r\n"/></magic>
  </mime-type>
  <mime-type type="application/x-trowel-result">
    <comment>Trowel assignment result</comment>
    <icon name="trowel"/>
    <glob pattern="*.trowel-result"/>
    <magic><match type="string" offset="0" value="\x89Trowel result\r\n"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-avf">
    <comment>Minesweeper replay (AVF)</comment>
    <!-- AVI video has this pattern too, at a weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>Minesweeper replay (RMV)</comment>
    <glob pattern="*.rmv"/>
    <magic><match type="string" offset="0" value="*rmv"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>Minesweeper replay (EVF)</comment>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evfs">
    <comment>Set of Minesweeper replays</comment>
    <glob pattern="*.evfs"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper replay (MVF)</comment>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment>Minesweeper replay (RAWVF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rawvf"/>
    <magic><match type="string" offset="0" value="RawVF_Version:"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-mbf">
    <comment>Minesweeper board (MBF)</comment>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board as text</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.board"/>
    <magic><match type="string" offset="0" value="# MINESWEEPER-BOARD"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mine"/>
  </mime-type>
</mime-info>
