<?xml version="1.0" encoding="UTF-8"?>
<course>
  <chapter>
    <level id="lesson-full-number" topic="all-safe">
      <title>A Full Number</title>
      <text>Once a number touches all its mines, every other cell around it is safe.</text>
      <position>
        <text>Click to walk, and again to reveal. Right-click to flag.</text>
        <field sight="everywhere">
          oSoo..
          oooF..
          oooo..
          oooF**
          oooF*.
        </field>
      </position>
      <position>
        <field sight="everywhere">
          .......
          ...*o.*
          .**FFoo
          .*.oooo
          .*.FoSo
          *..oooo
        </field>
      </position>
      <position>
        <field sight="everywhere">
          .*.....
          .*..*..
          *......
          oooFFoF
          .oooooo
          *oSoooo
        </field>
      </position>
    </level>

    <level id="lesson-no-room" topic="all-mines">
      <title>No Room to Spare</title>
      <text>If a number touches only as many covered cells as it has mines, they are all mines. Flag them, and see which numbers that fills.</text>
      <position>
        <field sight="everywhere">
          ...o*.
          .*.ooo
          *..ooo
          **.*oS
          *..ooo
        </field>
      </position>
      <position>
        <field sight="everywhere">
          ..oSooo
          .*ooooo
          *ooFooo
          .oooooo
          .ooooFF
          *..*..*
        </field>
      </position>
      <position>
        <field sight="everywhere">
          ....*.*
          *..*..*
          .*oooo*
          .*oSooo
          .*ooooo
          ..ooooo
        </field>
      </position>
      <position>
        <field sight="everywhere">
          oSo*..
          oooo*.
          ooo*.*
          oooo..
          ooF*..
        </field>
      </position>
    </level>

    <level id="lesson-1-1" topic="1-1">
      <title>The 1-1 Pattern</title>
      <text>When one 1 can only have its mine where another 1 touches it too, the rest around the second is safe. Look for it along the edges.</text>
      <position>
        <field sight="everywhere">
          .*.*..
          .*....
          ooo.*.
          oSo.**
          ooo*..
        </field>
      </position>
      <position>
        <field sight="everywhere">
          **oooF
          ..oooF
          ..oSoo
          **oooo
          ....*.
        </field>
      </position>
      <position>
        <field sight="everywhere">
          .*...*.
          .*.*ooo
          ...*oSo
          .*..ooo
          ...*..*
          ..*...*
        </field>
      </position>
      <position>
        <field sight="everywhere">
          .ooo*..
          *oSo.*.
          ooooo..
          ..o*...
          *....*.
          ..*...*
        </field>
      </position>
    </level>

    <level id="lesson-1-2" topic="1-2">
      <title>The 1-2 Pattern</title>
      <text>A 2 beside a 1 gets at most one mine from the cells they share. If it has just one other cell, that is a mine.</text>
      <position>
        <field sight="everywhere">
          .......
          .**.*.*
          .**....
          ooooo.*
          ooSo*..
          oooo.*.
        </field>
      </position>
      <position>
        <field sight="everywhere">
          ...*ooo
          *.*.ooo
          .*.*oSo
          ...*ooo
          ***.o.*
          .......
        </field>
      </position>
      <position>
        <field sight="everywhere">
          ...*..
          **ooo*
          .*oSo.
          ..ooo.
          ....**
        </field>
      </position>
    </level>

    <level id="lesson-1-2-1" topic="1-2-1">
      <title>The 1-2-1 Pattern</title>
      <text>Along a wall of covered cells, a 1-2-1 has its mines next to the 1s. The cell next to the 2 is safe.</text>
      <position>
        <field sight="everywhere">
          ooSo*.
          oooo..
          oooo*.
          Fooo..
          ..*..*
        </field>
      </position>
      <position>
        <field sight="everywhere">
          .*.*...
          ..*.*..
          *oooooF
          .oSoooo
          .oooooo
          *FoFooo
        </field>
      </position>
      <position>
        <field sight="everywhere">
          ooSo*..
          oooo..*
          Fooo*.*
          oooo...
          Fooo*.*
          Fooo..*
        </field>
      </position>
    </level>

    <level id="lesson-1-2-2-1" topic="1-2-2-1">
      <title>The 1-2-2-1 Pattern</title>
      <text>Along a wall of covered cells, a 1-2-2-1 has its mines next to the 2s. The cells next to the 1s are safe.</text>
      <position>
        <field sight="everywhere">
          Sooooo
          oooooo
          .**..*
          *..*..
          ....**
        </field>
      </position>
      <position>
        <field sight="everywhere">
          oSo....
          ooo*..*
          ooo*...
          ooo...*
          ooo.***
          ooo**..
        </field>
      </position>
      <position>
        <field sight="everywhere">
          .......
          ....**.
          .*ooooo
          ..oooSo
          ..oFooo
          *.*FoFo
        </field>
      </position>
    </level>

    <level id="lesson-reduction" topic="reduction">
      <title>Reduction</title>
      <text>Take the flagged mines off each number. What is left is often a pattern that you know.</text>
      <position>
        <field sight="everywhere">
          *.oSoo*
          .*oooo.
          ..oFFF.
          ......*
          ....*..
          .*...*.
        </field>
      </position>
      <position>
        <field sight="everywhere">
          FFo.*.
          ooo*..
          oSo.*.
          ooo*..
          ooo.*.
        </field>
      </position>
      <position>
        <field sight="everywhere">
          SooooF
          oooooo
          FooFoo
          Fooooo
          .*.**.
        </field>
      </position>
      <position>
        <field sight="everywhere">
          ...*...
          FFFFo.*
          ooooo..
          oooSo*.
          ooooo**
          ooFoo..
        </field>
      </position>
    </level>

    <level id="lesson-shared-cells" topic="shared-cells">
      <title>Shared Cells</title>
      <text>Any two numbers can be compared. Ask how many mines the cells that they share must hold, and how many they can.</text>
      <position>
        <field sight="everywhere">
          ..*...
          *.**..
          Foooo.
          ooSo*.
          oooo.*
        </field>
      </position>
      <position>
        <field sight="everywhere">
          ooSo..
          oooo*.
          ooFoo.
          .*o.*.
          .*....
        </field>
      </position>
      <position>
        <field sight="everywhere">
          .*..o*.
          ...*ooo
          .**.oSo
          ..**ooo
          .*.*ooo
          ....Foo
        </field>
      </position>
    </level>

    <level id="lesson-mine-counting" topic="mine-counting">
      <title>Mine Counting</title>
      <text>Near the end, the flag counter is a clue too. If the numbers need all the mines that are left, every other cell is safe.</text>
      <position>
        <field sight="everywhere">
          oooo*.
          oooF..
          oooo*.
          oooFoo
          FooooS
        </field>
      </position>
      <position>
        <field sight="everywhere">
          oooooo
          oooooS
          FooFoo
          oFFF*.
          .*....
        </field>
      </position>
      <position>
        <field sight="everywhere">
          oFooooo
          oooSooo
          ooooooo
          oFooFoo
          oF*.Foo
          .*..o*.
        </field>
      </position>
    </level>

    <level id="lesson-what-if" topic="suppose">
      <title>What If?</title>
      <text>When no pattern fits, suppose that a cell is a mine and follow the numbers. If one of them breaks, the cell is safe.</text>
      <position>
        <field sight="everywhere">
          **..*..
          ..ooo..
          ..oSo..
          **ooo**
          ..ooo..
          .*.*...
        </field>
      </position>
      <position>
        <field sight="everywhere">
          ...*...
          ....*..
          ...ooo.
          ..*oSo*
          .*.ooo.
          ..*..**
        </field>
      </position>
      <position>
        <field sight="everywhere">
          ooooSo
          oooooo
          oFFFFo
          oo.ooo
          .**o*.
        </field>
      </position>
    </level>
  </chapter>
</course>
