<?xml version="1.0" encoding="UTF-8"?>
<course>
  <chapter>
    <!-- Translators: the name of a land on the trail. -->
    <title>Signpost Meadow</title>
    <text>A signpost keeps its number in view, wherever you walk.</text>

    <level id="trail-1">
      <!-- Translators: the name of a field on the trail. -->
      <title>Garden Gate</title>
      <text>Walk to the signpost with the 0, and dig around it.</text>
      <position>
        <field land="meadow" par="27">
          S*..#  ....#
          *..o.  ...s.
          ....*  .....
          .o...  .s...
          #..*.  #....
        </field>
      </position>
    </level>

    <level id="trail-2">
      <!-- Translators: the name of a field on the trail. -->
      <title>Crossroads</title>
      <text>Some signposts are buried. They stand up when you dig them.</text>
      <position>
        <field land="meadow" par="31">
          ##.**##  ##...##
          ##...##  ##.s.##
          .....*.  .......
          ...S...  .s...s.
          .*.....  .......
          ##*.*##  ##.s.##
          ##...##  ##...##
        </field>
      </position>
    </level>

    <level id="trail-3">
      <!-- Translators: the name of a field on the trail. -->
      <title>Country Lane</title>
      <text>Compare two signposts that stand side by side.</text>
      <position>
        <field land="meadow" par="31">
          #..*...*#  #.......#
          ....*.**.  .........
          ..*...*..  .........
          Sooooooo#  .sssssss#
        </field>
      </position>
    </level>

    <level id="trail-4">
      <!-- Translators: the name of a field on the trail. -->
      <title>Scarecrow</title>
      <text>Count what the big signpost has already, and what it still needs.</text>
      <position>
        <field land="meadow" par="47">
          ##.S.##  ##...##
          #.....#  #.....#
          ..*.*..  .......
          *.*o*..  ...s...
          ....*..  .......
          #..*..#  #.s.s.#
          ##**.##  ##...##
        </field>
      </position>
    </level>

    <level id="trail-5">
      <!-- Translators: the name of a field on the trail. -->
      <title>Horseshoe</title>
      <text>Finish one arm before you start the other, and save your steps.</text>
      <position>
        <field land="meadow" par="60">
          *..##*..  ...##...
          ..*##...  .s.##.s.
          ...##..*  ...##...
          .*.##.*.  ...##...
          .*......  ........
          #..S..*#  #......#
          ##...*##  ##....##
        </field>
      </position>
    </level>

    <level id="trail-6">
      <!-- Translators: the name of a field on the trail. -->
      <title>Orchard</title>
      <text>A number beside a tree has fewer cells to count.</text>
      <position>
        <field land="meadow" par="56">
          S.*.....  ........
          ..#.*#..  .s#..#..
          *......*  ........
          *.......  ........
          ..#*.#*.  ..#..#..
          ...*o...  ....s...
          #......*  #.......
        </field>
      </position>
    </level>

    <level id="trail-7">
      <!-- Translators: the name of a field on the trail. -->
      <title>Butterfly</title>
      <text>Buried signposts stand in both wings. Dig them up early.</text>
      <position>
        <field land="meadow" par="72">
          .*.###...  ...###...
          ..*.#...*  ....#s.s.
          ......*..  .s.....s.
          #.*.S.**#  #.......#
          #.*.....#  #.......#
          ..*.#.*.*  ....#....
          ...###...  ...###...
        </field>
      </position>
    </level>

    <level id="trail-8">
      <!-- Translators: the name of a field on the trail. -->
      <title>The Old Oak</title>
      <text>Only one signpost is left. Carry the rest in your head.</text>
      <position>
        <field land="meadow" par="57">
          ##.*...##  ##.....##
          #.*...*.#  #.......#
          .....*.*.  .........
          ..*.**...  .........
          #*......#  #.....s.#
          ###*..###  ###...###
          ###...###  ###...###
          ##..S.*##  ##.....##
        </field>
      </position>
    </level>
  </chapter>

  <chapter>
    <!-- Translators: the name of a land on the trail. -->
    <title>Driftwood Shore</title>
    <text>Water makes the way back long. Remember a number before you cross.</text>

    <level id="trail-9">
      <!-- Translators: the name of a field on the trail. -->
      <title>First Bridge</title>
      <text>A bridge has a number too, and it counts both banks.</text>
      <position>
        <field land="shore" par="60">
          #*..#...#  #...#...#
          ....#..*.  ....#....
          S.*.o...*  ....=....
          *...#...*  ....#....
          ..**o.*..  ....=....
          #...#...#  #...#...#
        </field>
      </position>
    </level>

    <level id="trail-10">
      <!-- Translators: the name of a field on the trail. -->
      <title>The Fish</title>
      <text>Swim from the head to the tail, and leave nothing behind.</text>
      <position>
        <field land="shore" par="68">
          ###...####
          #..*..*##*
          ..*.....#.
          S.........
          ..*.*.*.#.
          #..**..##*
          ###...####
        </field>
      </position>
    </level>

    <level id="trail-11">
      <!-- Translators: the name of a field on the trail. -->
      <title>Stepping Stones</title>
      <text>Each island holds the clue to the next.</text>
      <position>
        <field land="shore" par="61">
          S.*#...##  ...#...##
          ...o.*..#  ...=....#
          *..#..*.#  ...#....#
          #####o###  #####=###
          ..*.#...#  ....#...#
          *.*.o....  ....=....
          #...#*.*.  #...#....
        </field>
      </position>
    </level>

    <level id="trail-12">
      <!-- Translators: the name of a field on the trail. -->
      <title>Lagoon</title>
      <text>Numbers count across a corner of water. Remember that mine until you get there.</text>
      <position>
        <field land="shore" par="72">
          ##*....*#
          #...*..**
          **.......
          ...###...
          .*.###.*.
          ..o###...
          #.oS#.*..
          ####*...#
        </field>
      </position>
    </level>

    <level id="trail-13">
      <!-- Translators: the name of a field on the trail. -->
      <title>Twin Isles</title>
      <text>One island cannot be finished without the other.</text>
      <position>
        <field land="shore" par="68">
          #...##**.#  #...##...#
          ....oo....  ....==....
          ..*..#..*.  .....#....
          S...*o.**.  .....=....
          ....#.....  ....#.....
          *.*.o.*...  ....=.....
          #..*##..*#  #...##...#
        </field>
      </position>
    </level>

    <level id="trail-14">
      <!-- Translators: the name of a field on the trail. -->
      <title>Anchor</title>
      <text>In a narrow place, two numbers share almost all their cells.</text>
      <position>
        <field land="shore" par="67">
          ###.S.###
          ###...###
          #....**.#
          ###*..###
          .##...##*
          *.#.*.#..
          *..*....*
          #...**..#
          ###...###
        </field>
      </position>
    </level>

    <level id="trail-15">
      <!-- Translators: the name of a field on the trail. -->
      <title>Lighthouse</title>
      <text>At the end, count the flags that you have left.</text>
      <position>
        <field land="shore" par="61">
          ###..###
          ##.*.*##
          ##....##
          ###..###
          ##...*##
          ##..**##
          #.*....#
          ..*.*.*.
          S.*...*.
        </field>
      </position>
    </level>

    <level id="trail-16">
      <!-- Translators: the name of a field on the trail. -->
      <title>Archipelago</title>
      <text>Four islands make a ring. Go round it rather than back.</text>
      <position>
        <field land="shore" par="92">
          S*..#...#  ....#...#
          *..*o.*.*  ....=....
          ....#..**  ....#....
          #...##...  #...##...
          ##o###o##  ##=###=##
          .*.##...#  ...##...#
          ....#*.*.  ....#....
          **..o.*..  ....=....
          #...#...#  #...#...#
        </field>
      </position>
    </level>
  </chapter>

  <chapter>
    <!-- Translators: the name of a land on the trail. -->
    <title>Red Canyon</title>
    <text>You can hop down a cliff, but only a ladder leads back up.</text>

    <level id="trail-17">
      <!-- Translators: the name of a field on the trail. -->
      <title>First Drop</title>
      <text>Read the numbers along the edge before you hop down.</text>
      <position>
        <field land="canyon" par="73">
          #S..**.#  #......#
          .......*  ........
          .*.*.*..  _______H
          ..*.....  ........
          ........  ........
          **...**.  ........
          #......#  #......#
        </field>
      </position>
    </level>

    <level id="trail-18">
      <!-- Translators: the name of a field on the trail. -->
      <title>Mesa</title>
      <text>The numbers on top count the cells at the foot of the cliff.</text>
      <position>
        <field land="canyon" par="86">
          ##..S..##  ##.....##
          ##....*##  ##.....##
          ##.*...##  ##.....##
          ##.....##  ##H____##
          *.**.*...  .........
          .........  .........
          .*.*.*.*.  .........
          #.....**#  #.......#
        </field>
      </position>
    </level>

    <level id="trail-19">
      <!-- Translators: the name of a field on the trail. -->
      <title>Switchback</title>
      <text>The ladders stand at opposite ends, so each trip up is a long one.</text>
      <position>
        <field land="canyon" par="97">
          S.*..*..#  ........#
          .....*...  .........
          ..*..*..*  H________
          .....*...  .........
          ......*..  .........
          .*.....*.  ________H
          .**..*...  .........
          #........  #........
        </field>
      </position>
    </level>

    <level id="trail-20">
      <!-- Translators: the name of a field on the trail. -->
      <title>Cactus</title>
      <text>Climb into each arm only when you know enough to finish it.</text>
      <position>
        <field land="canyon" par="88">
          ####..####  ####..####
          ###.*.*###  ###....###
          ..#....###  ..#....###
          ..#*.*.#..  ..#....#..
          *.#....#..  _H#....#..
          .....*.#.*  .......#H_
          #.*.*.*...  #.........
          ###......#  ###......#
          ###....###  ###....###
          ##*.S.*.##  ##......##
        </field>
      </position>
    </level>

    <level id="trail-21">
      <!-- Translators: the name of a field on the trail. -->
      <title>Giant’s Stairs</title>
      <text>Every step is easy to go down and slow to go up.</text>
      <position>
        <field land="canyon" par="81">
          S...#####  ....#####
          ..*.#####  ....#####
          ..*.#####  H___#####
          ....*.###  ......###
          ....*.###  ......###
          .**...###  H_____###
          *.*.*...*  .........
          .......*.  .........
          ..**.....  .........
        </field>
      </position>
    </level>

    <level id="trail-22">
      <!-- Translators: the name of a field on the trail. -->
      <title>Rope Bridge</title>
      <text>Down one side, over the bridge, and up the other.</text>
      <position>
        <field land="canyon" par="82">
          S...#.*..  ....#....
          ..*.o..*.  ....=....
          ....#*...  ....#....
          ..*.#.*..  ____#___H
          *...#....  ....#....
          *..*#...*  ....#....
          ....o.*..  ....=....
          #*.*#.*.#  #...#...#
        </field>
      </position>
    </level>

    <level id="trail-23">
      <!-- Translators: the name of a field on the trail. -->
      <title>Hourglass</title>
      <text>Everything has to pass through the neck, and so do you.</text>
      <position>
        <field land="canyon" par="107">
          ....S....  .........
          .*.....**  .........
          #..*.*..#  #.......#
          ##....*##  ##.....##
          ###...###  ###__H###
          ##*....##  ##.....##
          #..*..**#  #.......#
          .*.......  .........
          *....*...  .........
        </field>
      </position>
    </level>

    <level id="trail-24">
      <!-- Translators: the name of a field on the trail. -->
      <title>Eagle’s Nest</title>
      <text>This time you climb. Look up from below before you do.</text>
      <position>
        <field land="canyon" par="113">
          ###....###  ###....###
          ##..*...##  ##......##
          ##....*.##  ##_____H##
          #..*.*...#  #........#
          #.*.*....#  #........#
          #...*.*.*#  #H_______#
          .*.*.....*  ..........
          ....*.*.*.  ..........
          S.........  ..........
        </field>
      </position>
    </level>
  </chapter>

  <chapter>
    <!-- Translators: the name of a land on the trail. -->
    <title>Lantern Caves</title>
    <text>Your lantern shows the numbers next to you, and leaves the rest in the dark.</text>

    <level id="trail-25">
      <!-- Translators: the name of a field on the trail. -->
      <title>Cave Mouth</title>
      <text>Stand between two numbers to see them both.</text>
      <position>
        <field land="cave" sight="lantern" par="66">
          ##..**.#
          #..**...
          ..*...*.
          *.....*.
          ....*.*.
          #*....*#
          ###.S.##
        </field>
      </position>
    </level>

    <level id="trail-26">
      <!-- Translators: the name of a field on the trail. -->
      <title>Hall of Pillars</title>
      <text>A torch keeps its number lit. Steer by the torches.</text>
      <position>
        <field land="cave" sight="lantern" par="88">
          S.*.....#  ........#
          ....*....  ...s.....
          ..#...#**  .s#...#..
          .*.**....  .........
          ....#....  ....#.s..
          ......*.*  .........
          .*#*..#..  ..#...#s.
          #..**...*  #........
        </field>
      </position>
    </level>

    <level id="trail-27">
      <!-- Translators: the name of a field on the trail. -->
      <title>The Bat</title>
      <text>Here it takes three numbers at once. Find the spot that lights them.</text>
      <position>
        <field land="cave" sight="lantern" par="86">
          .###..###.
          *.##.S##.*
          ...*.....*
          *...*.*...
          ..*.....*.
          *#..*.*.#.
          ####*.####
        </field>
      </position>
    </level>

    <level id="trail-28">
      <!-- Translators: the name of a field on the trail. -->
      <title>Twin Tunnels</title>
      <text>When one tunnel gives out, try the other.</text>
      <position>
        <field land="cave" sight="lantern" par="90">
          #**.*....#  #........#
          *...*...*.  ..........
          ...####...  .s.####...
          S..####.*.  ...####...
          ..*####...  ...####...
          *.........  ..........
          ....*..*..  ..........
          #.*..*..*#  #........#
        </field>
      </position>
    </level>

    <level id="trail-29">
      <!-- Translators: the name of a field on the trail. -->
      <title>Crystal</title>
      <text>If you are stuck, suppose that a cell is a mine, and see what breaks.</text>
      <position>
        <field land="cave" sight="lantern" par="76">
          ####.*####  ####..####
          ###....###  ###....###
          ##.*..*.##  ##......##
          #*.....**#  #........#
          .**.S....*  ...s......
          #.....*.*#  #........#
          ##*.*.*.##  ##......##
          ###...*###  ###....###
          ####..####  ####..####
        </field>
      </position>
    </level>

    <level id="trail-30">
      <!-- Translators: the name of a field on the trail. -->
      <title>The Snail</title>
      <text>The way winds inwards, and it is a long walk back out.</text>
      <position>
        <field land="cave" sight="lantern" par="107">
          #..*..*..#  #........#
          .....*..*.  ..........
          .*........  ..........
          ...####.*.  ...####...
          *.*#.**...  ...#......
          ...#.....*  s..#......
          ..*#*...*#  .s.#.....#
          ...#######  ...#######
          S.*#######  ...#######
        </field>
      </position>
    </level>

    <level id="trail-31">
      <!-- Translators: the name of a field on the trail. -->
      <title>The Skull</title>
      <text>Each eye splits the numbers. Walk round it to read both sides.</text>
      <position>
        <field land="cave" sight="lantern" par="123">
          ##..S.*##  ##.....##
          #*.....*#  #...s...#
          ..**..**.  .....s...
          .##...##.  .##...##.
          *##.*.##.  .##...##.
          **..#...*  ....#....
          #....*..#  #.......#
          ##.*..*##  ##.....##
          ##.#.#.##  ##.#.#.##
        </field>
      </position>
    </level>

    <level id="trail-32">
      <!-- Translators: the name of a field on the trail. -->
      <title>Dragon’s Hoard</title>
      <text>The mines lie thick. Big numbers tell as much as small ones.</text>
      <position>
        <field land="cave" sight="lantern" par="92">
          ###*...###  ###....###
          #*...*.*.#  #........#
          *........*  ..........
          *..*.*..**  ..........
          .*.*.**...  ..........
          **.*.*...*  .......s..
          #......*.#  #..s.....#
          ###.S..###  ###....###
        </field>
      </position>
    </level>
  </chapter>

  <chapter>
    <!-- Translators: the name of a land on the trail. -->
    <title>Snowy Peaks</title>
    <text>Your last steps keep their numbers. Behind them, snow covers all that you dug.</text>

    <level id="trail-33">
      <!-- Translators: the name of a field on the trail. -->
      <title>First Snow</title>
      <text>Walk along a row of numbers, and read them in your tracks.</text>
      <position>
        <field land="snow" sight="tracks" par="96">
          #.*...**#
          ..*.**...
          ...*....*
          .....*...
          .*.......
          ...*....*
          S..*.**.#
        </field>
      </position>
    </level>

    <level id="trail-34">
      <!-- Translators: the name of a field on the trail. -->
      <title>Snowman</title>
      <text>Flags stand out of the snow. Use them as landmarks.</text>
      <position>
        <field land="snow" sight="tracks" par="98">
          ###...###
          ##..S.*##
          ##.....##
          ###**.###
          #.*.....#
          ....**..*
          *...*....
          *.*....*.
          #*.*....#
          ##.**..##
        </field>
      </position>
    </level>

    <level id="trail-35">
      <!-- Translators: the name of a field on the trail. -->
      <title>Frozen Lake</title>
      <text>By the time you are round the lake, your first tracks are gone.</text>
      <position>
        <field land="snow" sight="tracks" par="100">
          ##..*...##
          #......**#
          *.*.*....*
          ...####*..
          S..####...
          ...####.**
          **.......*
          #..**..*.#
          ##.*....##
        </field>
      </position>
    </level>

    <level id="trail-36">
      <!-- Translators: the name of a field on the trail. -->
      <title>Lone Pine</title>
      <text>Clear it branch by branch, so that you know where you have been.</text>
      <position>
        <field land="snow" sight="tracks" par="95">
          ####*####
          ###..*###
          ##.*...##
          #.**..*.#
          ##*....##
          #.**....#
          ........*
          *.*..****
          ###...###
          ###.S.###
        </field>
      </position>
    </level>

    <level id="trail-37">
      <!-- Translators: the name of a field on the trail. -->
      <title>The Mitten</title>
      <text>Lay your tracks over just the numbers that you need.</text>
      <position>
        <field land="snow" sight="tracks" par="116">
          ####.**##
          ###....*#
          ###.*....
          #.#...**.
          .*..***..
          ...*.....
          #*.*..*.*
          ##.*....#
          ###..S..#
        </field>
      </position>
    </level>

    <level id="trail-38">
      <!-- Translators: the name of a field on the trail. -->
      <title>Crevasse</title>
      <text>Three bridges, and a number to carry over each.</text>
      <position>
        <field land="snow" sight="tracks" par="142">
          S.*..#...#  .....#...#
          ....*o.*..  .....=....
          *....#....  .....#....
          ..*.##*...  ....##....
          .**.o.*..*  ....=.....
          *...#..*.*  ....#.....
          ....##*...  ....##....
          *..**o....  .....=....
          #*...#.*.#  #....#...#
        </field>
      </position>
    </level>

    <level id="trail-39">
      <!-- Translators: the name of a field on the trail. -->
      <title>Avalanche</title>
      <text>Cliffs and snow together. Be sure before you hop.</text>
      <position>
        <field land="snow" sight="tracks" par="127">
          S...*.####  ......####
          ..*.*..###  .......###
          ....*.*.##  ........##
          ...*....##  H_______##
          *........#  .........#
          ***...*..#  .........#
          .....**..#  ________H#
          .*..*.*...  ..........
          #....*....  #.........
          ##.*...*.*  ##........
        </field>
      </position>
    </level>

    <level id="trail-40">
      <!-- Translators: the name of a field on the trail. -->
      <title>The Summit</title>
      <text>All that you have learnt, and near the end a count of the flags.</text>
      <position>
        <field land="snow" sight="tracks" par="111">
          ####.*####  ####..####
          ###*...###  ###....###
          ###..*.###  ###....###
          ##......##  ##__H___##
          ##*..*..##  ##......##
          #...***.*#  #........#
          #*.....*.#  #...s....#
          ..*.*...*.  H________H
          *.*...*.*.  ...s......
          ....S.*...  ..........
        </field>
      </position>
    </level>
  </chapter>
</course>
