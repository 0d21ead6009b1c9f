<?xml version="1.0" encoding="UTF-8"?>
<course>
  <chapter>
    <level id="lesson-no-pins" topic="no-pins">
      <title>No Pins</title>
      <text>A guess that earns no pins is good news: none of its colours is in the code.</text>
      <position><rows rule="original" colors="5" secret="3453">1212=0,0</rows></position>
      <position><rows rule="original" colors="6" secret="5665">1231=0,0 4414=0,0</rows></position>
      <position><rows rule="original" colors="6" secret="2222">1316=0,0 4535=0,0</rows></position>
    </level>
    <level id="lesson-all-pins" topic="all-pins">
      <title>All Pins</title>
      <text>When every peg earns a pin, you have the colours. Each black pin is a peg to leave where it is; move the others.</text>
      <position><rows rule="original" colors="5" secret="153">135=1,2</rows></position>
      <position><rows rule="original" colors="6" secret="2614">2416=2,2</rows></position>
      <position><rows rule="classic" colors="6" secret="5131">1135=2,2</rows></position>
    </level>
    <level id="lesson-no-black" topic="no-black">
      <title>No Black Pins</title>
      <text>With no black pin, every peg of a guess is in a wrong place. Cross each one out for that place, and see what is left.</text>
      <position><rows rule="original" colors="4" secret="234">413=0,2 142=0,2 321=0,2</rows></position>
      <position><rows rule="original" colors="5" secret="331">214=0,1 123=0,2 425=0,0</rows></position>
      <position><rows rule="original" colors="5" secret="3213">1534=0,2 2345=0,2 5421=0,2 4152=0,2</rows></position>
    </level>
    <level id="lesson-only-place" topic="only-place">
      <title>The Only Place Left</title>
      <text>A colour that is in the code must stand somewhere. Once all other places are ruled out, it goes in the last.</text>
      <position><rows rule="original" colors="4" secret="243">314=0,2 432=0,3</rows></position>
      <position><rows rule="original" colors="5" secret="451">124=0,2 145=0,3</rows></position>
      <position><rows rule="original" colors="5" secret="1253">2145=0,3 5314=0,3 2531=0,4</rows></position>
    </level>
    <level id="lesson-whose-black-pins" topic="which-places">
      <title>Whose Black Pins?</title>
      <text>Pins do not say which pegs earned them. Rule out the pegs that cannot be in place, and the black pins belong to the rest.</text>
      <position><rows rule="original" colors="4" secret="311">413=1,1 423=0,1 341=2,0</rows></position>
      <position><rows rule="original" colors="5" secret="324">124=2,0 315=1,0 153=0,1</rows></position>
      <position><rows rule="original" colors="5" secret="2342">4312=2,1 2541=2,0 4213=0,3</rows></position>
    </level>
    <level id="lesson-whose-pins" topic="which-colors">
      <title>Whose Pins?</title>
      <text>Under Original pins, all the pegs of one colour earn a pin, or none does. So the number of pins can tell you whose they are.</text>
      <position><rows rule="original" colors="4" secret="414">313=1,0 434=2,0</rows></position>
      <position><rows rule="original" colors="5" secret="144">134=2,0 545=1,0</rows></position>
      <position><rows rule="original" colors="5" secret="4433">2444=1,2 4233=3,0</rows></position>
    </level>
    <level id="lesson-one-change" topic="one-change">
      <title>One Change</title>
      <text>When two guesses differ in one peg, that peg alone explains any change in the pins.</text>
      <position><rows rule="original" colors="5" secret="123">143=2,0 125=2,0 145=1,0</rows></position>
      <position><rows rule="original" colors="5" secret="441">123=0,1 214=0,2</rows></position>
      <position><rows rule="original" colors="5" secret="1225">1324=2,0 1354=1,1 1235=3,0</rows></position>
    </level>
    <level id="lesson-counting-pegs" topic="counting">
      <title>Counting Pegs</title>
      <text>Add up the pins of guesses that have nothing in common. If they account for every peg, nothing else fits in.</text>
      <position><rows rule="classic" colors="6" secret="3224">1122=1,1 3344=2,0</rows></position>
      <position><rows rule="original" colors="4" secret="312">342=2,0 214=1,1 413=1,1</rows></position>
      <position><rows rule="original" colors="5" secret="3151">2135=1,2 3451=3,0 3152=3,0</rows></position>
    </level>
    <level id="lesson-comparing-guesses" topic="comparing">
      <title>Comparing Guesses</title>
      <text>What two guesses share earns the same in both. Cover it up, and the difference in pins belongs to what is left.</text>
      <position><rows rule="original" colors="6" secret="4133">1234=1,2 1256=0,1</rows></position>
      <position><rows rule="original" colors="5" secret="314">513=1,1 534=1,1 315=2,0</rows></position>
      <position><rows rule="original" colors="5" secret="5413">2413=3,0 5423=3,0 2543=1,2</rows></position>
    </level>
    <level id="lesson-supposing-pegs" topic="suppose">
      <title>Supposing</title>
      <text>When nothing else helps, suppose one thing and follow it. If a guess would then earn other pins, the opposite is true.</text>
      <position><rows rule="original" colors="4" secret="243">241=2,0 213=2,0 143=2,0</rows></position>
      <position><rows rule="original" colors="5" secret="524">534=2,0 421=1,1 345=0,2</rows></position>
      <position><rows rule="original" colors="5" secret="5134">5234=3,0 2134=3,0 5142=2,1</rows></position>
    </level>
  </chapter>
</course>
