<?xml version="1.0" encoding="UTF-8"?>
<course>
  <chapter>
    <!-- Grade 1 of 5 of the logic puzzles, easiest first. -->
    <title>Warm-Up</title>
    <text>Logic puzzles in which one row at a time is enough.</text>
    <level id="logic-1"><position><rows rule="original" colors="5" secret="1314">
      5414=2,1 1322=2,0 3341=1,3
    </rows></position></level>
    <level id="logic-2"><position><rows rule="classic" colors="5" secret="1244">
      1224=3,0 4541=1,2 2121=0,2
    </rows></position></level>
    <level id="logic-3"><position><rows rule="original" colors="5" secret="5253">
      4121=0,1 3345=0,3 5353=3,1
    </rows></position></level>
    <level id="logic-4"><position><rows rule="classic" colors="5" secret="2535">
      1135=2,0 4551=1,1 5112=0,2 1222=0,1
    </rows></position></level>
    <level id="logic-5"><position><rows rule="original" colors="5" secret="4434">
      5323=0,2 2512=0,0 3224=1,1
    </rows></position></level>
    <level id="logic-6"><position><rows rule="classic" colors="5" secret="3431">
      5142=0,2 5451=2,0 1344=0,3 1434=2,1
    </rows></position></level>
    <level id="logic-7"><position><rows rule="original" colors="5" secret="4152">
      2211=0,4 3112=2,1 1541=0,4
    </rows></position></level>
    <level id="logic-8"><position><rows rule="classic" colors="5" secret="5241">
      4552=0,3 1325=0,3 2115=0,3
    </rows></position></level>
    <level id="logic-9"><position><rows rule="original" colors="5" secret="2225">
      4154=0,1 5334=0,1 4543=0,1
    </rows></position></level>
    <level id="logic-10"><position><rows rule="classic" colors="5" secret="5234">
      1541=0,2 3355=0,2 1212=1,0 4512=0,3
    </rows></position></level>
    <level id="logic-11"><position><rows rule="original" colors="5" secret="5314">
      5253=1,2 1545=0,4 4222=0,1 4151=0,4
    </rows></position></level>
    <level id="logic-12"><position><rows rule="classic" colors="5" secret="4153">
      4334=1,1 3525=0,2 2434=0,2 5222=0,1
    </rows></position></level>
  </chapter>
  <chapter>
    <!-- Grade 2 of 5 of the logic puzzles, easiest first. -->
    <title>Steady</title>
    <text>Some rows must be read together.</text>
    <level id="logic-13"><position><rows rule="original" colors="6" secret="5345">
      1321=1,0 5612=1,0 4365=2,1
    </rows></position></level>
    <level id="logic-14"><position><rows rule="classic" colors="6" secret="3532">
      6512=2,0 5663=0,2 5363=0,3
    </rows></position></level>
    <level id="logic-15"><position><rows rule="original" colors="6" secret="5625">
      4613=1,0 5251=1,2 3142=0,1 5265=2,2
    </rows></position></level>
    <level id="logic-16"><position><rows rule="classic" colors="6" secret="3634">
      4443=0,2 4313=0,3 5641=1,1
    </rows></position></level>
    <level id="logic-17"><position><rows rule="original" colors="6" secret="6131">
      2362=0,2 5132=2,0 1453=0,2 4356=0,2
    </rows></position></level>
    <level id="logic-18"><position><rows rule="classic" colors="6" secret="3153">
      5662=0,1 2146=1,0 2115=1,1
    </rows></position></level>
    <level id="logic-19"><position><rows rule="original" colors="6" secret="3364">
      4262=1,1 5426=0,2 6466=1,3 1633=0,3
    </rows></position></level>
    <level id="logic-20"><position><rows rule="classic" colors="6" secret="5651">
      3445=0,1 1255=1,2 1532=0,2 2132=0,1
    </rows></position></level>
    <level id="logic-21"><position><rows rule="original" colors="6" secret="2142">
      5631=0,1 2534=1,1 5246=1,1 4534=0,2
    </rows></position></level>
    <level id="logic-22"><position><rows rule="classic" colors="6" secret="3644">
      6543=1,2 6351=0,2 2336=0,2 5141=1,0
    </rows></position></level>
    <level id="logic-23"><position><rows rule="original" colors="6" secret="5146">
      1131=1,2 1364=0,3 2165=1,2 4324=0,2
    </rows></position></level>
    <level id="logic-24"><position><rows rule="classic" colors="6" secret="5626">
      5532=1,1 6664=1,1 6452=0,3 4523=1,1 3125=1,1
    </rows></position></level>
  </chapter>
  <chapter>
    <!-- Grade 3 of 5 of the logic puzzles, easiest first. -->
    <title>Tricky</title>
    <text>You will have to suppose something.</text>
    <level id="logic-25"><position><rows rule="original" colors="6" secret="3662">
      4262=2,1 6333=0,4 5416=0,1
    </rows></position></level>
    <level id="logic-26"><position><rows rule="classic" colors="6" secret="1232">
      2514=0,2 1625=1,1 3221=1,3
    </rows></position></level>
    <level id="logic-27"><position><rows rule="original" colors="6" secret="1244">
      2532=0,2 3424=1,2 1666=1,0 3313=0,1
    </rows></position></level>
    <level id="logic-28"><position><rows rule="classic" colors="6" secret="5564">
      2143=0,1 5213=1,0 3465=1,2 4644=1,1
    </rows></position></level>
    <level id="logic-29"><position><rows rule="original" colors="6" secret="4316">
      1426=1,2 2461=0,3 6215=1,1 5163=0,3
    </rows></position></level>
    <level id="logic-30"><position><rows rule="classic" colors="6" secret="1356">
      6222=0,1 4526=1,1 4156=2,1 2235=0,2
    </rows></position></level>
    <level id="logic-31"><position><rows rule="original" colors="6" secret="4325">
      3635=1,2 6223=1,2 4363=2,1
    </rows></position></level>
    <level id="logic-32"><position><rows rule="classic" colors="6" secret="5613">
      3426=0,2 6634=1,1 2552=0,1 6655=1,1 6215=1,2
    </rows></position></level>
    <level id="logic-33"><position><rows rule="original" colors="6" secret="2462">
      2566=2,1 5215=0,1 1344=0,2 6363=1,1
    </rows></position></level>
    <level id="logic-34"><position><rows rule="classic" colors="6" secret="2342">
      6643=1,1 4224=0,3 3125=0,2
    </rows></position></level>
    <level id="logic-35"><position><rows rule="original" colors="6" secret="1536">
      3554=1,2 2235=1,1 6124=0,2 2414=0,1
    </rows></position></level>
    <level id="logic-36"><position><rows rule="classic" colors="6" secret="1643">
      2364=0,3 3354=0,2 4223=1,1 4443=2,0 6356=0,2
    </rows></position></level>
  </chapter>
  <chapter>
    <!-- Grade 4 of 5 of the logic puzzles, easiest first. -->
    <title>Tough</title>
    <text>Five pegs, and several suppositions.</text>
    <level id="logic-37"><position><rows rule="original" colors="6" secret="35344">
      34536=1,3 42514=1,2 42144=2,1 56315=1,2
    </rows></position></level>
    <level id="logic-38"><position><rows rule="classic" colors="6" secret="55266">
      65231=2,1 66144=0,2 65141=1,1 54426=2,1
    </rows></position></level>
    <level id="logic-39"><position><rows rule="original" colors="6" secret="36455">
      55111=0,2 56641=1,3 44525=1,3 43236=0,4 61653=1,3 21516=0,2
    </rows></position></level>
    <level id="logic-40"><position><rows rule="classic" colors="6" secret="14651">
      42655=2,1 12411=2,1 61144=0,4 55361=1,2
    </rows></position></level>
    <level id="logic-41"><position><rows rule="original" colors="6" secret="12642">
      65241=1,3 15143=2,1 42464=1,4 52326=1,2
    </rows></position></level>
    <level id="logic-42"><position><rows rule="classic" colors="6" secret="42255">
      43356=2,0 54445=1,2 26625=1,2
    </rows></position></level>
    <level id="logic-43"><position><rows rule="original" colors="6" secret="11542">
      66323=0,1 61456=1,2 51626=1,2 46642=2,1 22241=1,4
    </rows></position></level>
    <level id="logic-44"><position><rows rule="classic" colors="6" secret="51356">
      63114=0,3 46216=1,1 63313=1,2 25511=0,3 52521=1,2
    </rows></position></level>
    <level id="logic-45"><position><rows rule="original" colors="6" secret="36213">
      24333=1,3 16616=2,3 11256=1,3 31113=3,2
    </rows></position></level>
    <level id="logic-46"><position><rows rule="classic" colors="6" secret="12462">
      66421=1,3 16331=1,1 14424=2,1 34551=0,2
    </rows></position></level>
    <level id="logic-47"><position><rows rule="original" colors="6" secret="32633">
      52456=1,1 65533=2,1 21633=3,1
    </rows></position></level>
    <level id="logic-48"><position><rows rule="classic" colors="6" secret="52416">
      53652=1,2 22163=1,2 24516=2,3 12232=1,1
    </rows></position></level>
  </chapter>
  <chapter>
    <!-- Grade 5 of 5 of the logic puzzles, easiest first. -->
    <title>Fiendish</title>
    <text>Eight colours. Keep careful notes.</text>
    <level id="logic-49"><position><rows rule="original" colors="8" secret="71336">
      61132=2,2 76314=2,2 86134=1,2
    </rows></position></level>
    <level id="logic-50"><position><rows rule="classic" colors="8" secret="35834">
      75334=3,1 44778=0,2 51584=1,2
    </rows></position></level>
    <level id="logic-51"><position><rows rule="original" colors="8" secret="32315">
      36371=2,1 21685=1,2 18518=1,2 83481=0,2
    </rows></position></level>
    <level id="logic-52"><position><rows rule="classic" colors="8" secret="57782">
      84112=1,1 72526=0,3 63837=0,2 25166=0,2 35632=1,1 77543=1,2
    </rows></position></level>
    <level id="logic-53"><position><rows rule="original" colors="8" secret="61647">
      68183=1,1 16845=1,2 15764=0,4 41826=1,2 81457=2,1
    </rows></position></level>
    <level id="logic-54"><position><rows rule="classic" colors="8" secret="61154">
      26444=1,1 58455=1,1 44613=0,3 13368=0,2 17764=1,2
    </rows></position></level>
    <level id="logic-55"><position><rows rule="original" colors="8" secret="32814">
      42734=2,2 68144=1,3 83613=1,3 34712=2,2
    </rows></position></level>
    <level id="logic-56"><position><rows rule="classic" colors="8" secret="35572">
      32524=2,1 85563=2,1 87447=0,1 37451=1,2 73715=0,3
    </rows></position></level>
    <level id="logic-57"><position><rows rule="original" colors="8" secret="71184">
      13824=1,2 35883=1,1 25464=1,1 71161=3,1
    </rows></position></level>
    <level id="logic-58"><position><rows rule="classic" colors="8" secret="57313">
      73766=0,2 71183=1,2 53884=1,1 33273=1,2 71847=0,2
    </rows></position></level>
    <level id="logic-59"><position><rows rule="original" colors="8" secret="14284">
      31246=1,2 68275=1,1 17678=1,1 54618=1,2 45634=1,1
    </rows></position></level>
    <level id="logic-60"><position><rows rule="classic" colors="8" secret="84271">
      71413=0,3 85565=1,0 46286=1,2 84323=2,1
    </rows></position></level>
  </chapter>
</course>
