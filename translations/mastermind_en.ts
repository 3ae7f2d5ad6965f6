<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Analysis</name>
    <message numerus="yes">
        <source>Take any code that fits row(s) {others}.</source>
        <extracomment>{others} is a list of numbers, and the plural form follows its length.</extracomment>
        <translation>
            <numerusform>Take any code that fits row {others}.</numerusform>
            <numerusform>Take any code that fits rows {others}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at least %n small peg(s), and not {given}.</source>
        <translation>
            <numerusform>It gives row {row} at least %n small peg, and not {given}.</numerusform>
            <numerusform>It gives row {row} at least %n small pegs, and not {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at most %n small peg(s), and not {given}.</source>
        <translation>
            <numerusform>It gives row {row} at most %n small peg, and not {given}.</numerusform>
            <numerusform>It gives row {row} at most %n small pegs, and not {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at least %n peg(s) in place, and not {given}.</source>
        <translation>
            <numerusform>It gives row {row} at least %n peg in place, and not {given}.</numerusform>
            <numerusform>It gives row {row} at least %n pegs in place, and not {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives row {row} at most %n peg(s) in place, and not {given}.</source>
        <translation>
            <numerusform>It gives row {row} at most %n peg in place, and not {given}.</numerusform>
            <numerusform>It gives row {row} at most %n pegs in place, and not {given}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code would give row(s) {rows} another reply, which is drawn on the board.</source>
        <translation>
            <numerusform>The code would give row {rows} another reply, which is drawn on the board.</numerusform>
            <numerusform>The code would give rows {rows} another reply, which is drawn on the board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best guess leaves at most %Ln code(s).</source>
        <translation>
            <numerusform>The best guess leaves at most %Ln code.</numerusform>
            <numerusform>The best guess leaves at most %Ln codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yours can leave %Ln code(s); the best leaves at most {best}.</source>
        <translation>
            <numerusform>Yours can leave %Ln code; the best leaves at most {best}.</numerusform>
            <numerusform>Yours can leave %Ln codes; the best leaves at most {best}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last code is cracked in row %n.</source>
        <translation>
            <numerusform>The last code is cracked in row %n.</numerusform>
            <numerusform>The last code is cracked in row %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln game(s) take {total} guesses in all: {average} on average, and {most} at most.</source>
        <translation>
            <numerusform>Its %Ln game take {total} guesses in all: {average} on average, and {most} at most.</numerusform>
            <numerusform>Its %Ln games take {total} guesses in all: {average} on average, and {most} at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s).</source>
        <translation>
            <numerusform>%Ln code fits.</numerusform>
            <numerusform>%Ln codes fit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>Games exported: %Ln. They are in {path}.</source>
        <translation>
            <numerusform>Games exported: %Ln. They are in {path}.</numerusform>
            <numerusform>Games exported: %Ln. They are in {path}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Damaged games left out: %Ln.</source>
        <translation>
            <numerusform>Damaged games left out: %Ln.</numerusform>
            <numerusform>Damaged games left out: %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardDialog</name>
    <message numerus="yes">
        <source>%Ln possible code(s).</source>
        <translation>
            <numerusform>%Ln possible code.</numerusform>
            <numerusform>%Ln possible codes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n guess</numerusform>
            <numerusform>%n guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <extracomment>Lines of play that were tried.</extracomment>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardParts</name>
    <message numerus="yes">
        <source>%nk</source>
        <extracomment>Thousands of codes, where there is very little room.</extracomment>
        <translation>
            <numerusform>%nk</numerusform>
            <numerusform>%nk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%nM</source>
        <extracomment>Millions of codes, where there is very little room.</extracomment>
        <translation>
            <numerusform>%nM</numerusform>
            <numerusform>%nM</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <extracomment>Those that still fit.</extracomment>
        <translation>
            <numerusform>%Ln code</numerusform>
            <numerusform>%Ln codes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message numerus="yes">
        <source>Your row is full, and it fits row(s) {rows} too.</source>
        <translation>
            <numerusform>Your row is full, and it fits row {rows} too.</numerusform>
            <numerusform>Your row is full, and it fits rows {rows} too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in no played row, so every row will still fit.</source>
        <translation>
            <numerusform>{pegs} is in no played row, so every row will still fit.</numerusform>
            <numerusform>{pegs} are in no played row, so every row will still fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already have {same} in the same slot(s).</source>
        <translation>
            <numerusform>You already have {same} in the same slot.</numerusform>
            <numerusform>You already have {same} in the same slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already have {elsewhere} in other slot(s).</source>
        <translation>
            <numerusform>You already have {elsewhere} in another slot.</numerusform>
            <numerusform>You already have {elsewhere} in other slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {kept} can still stay in place, so keep it/them.</source>
        <translation>
            <numerusform>Only {kept} can still stay in place, so keep it.</numerusform>
            <numerusform>Only {kept} can still stay in place, so keep them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{peg} in slot(s) {slots}</source>
        <translation>
            <numerusform>{peg} in slot {slots}</numerusform>
            <numerusform>{peg} in slots {slots}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message numerus="yes">
        <source>%Ln possible code(s).</source>
        <translation>
            <numerusform>%Ln possible code.</numerusform>
            <numerusform>%Ln possible codes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>Whatever the reply, at most %Ln of the {left} codes stay(s).</source>
        <translation>
            <numerusform>Whatever the reply, at most %Ln of the {left} codes stays.</numerusform>
            <numerusform>Whatever the reply, at most %Ln of the {left} codes stay.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CodesLeft</name>
    <message numerus="yes">
        <source>possible code(s)</source>
        <extracomment>These follow a number in bold, which %n stands for.</extracomment>
        <translation>
            <numerusform>possible code</numerusform>
            <numerusform>possible codes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of {total} codes still fit(s)</source>
        <translation>
            <numerusform>of {total} codes fits</numerusform>
            <numerusform>of {total} codes still fit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>Daily streak: %Ln</source>
        <translation>
            <numerusform>Daily streak: %Ln</numerusform>
            <numerusform>Daily streak: %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses, in these three.</extracomment>
        <translation>
            <numerusform>Cracked in %n</numerusform>
            <numerusform>Cracked in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n, with help</source>
        <translation>
            <numerusform>Cracked in %n, with help</numerusform>
            <numerusform>Cracked in %n, with help</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n, as practice</source>
        <translation>
            <numerusform>Cracked in %n, as practice</numerusform>
            <numerusform>Cracked in %n, as practice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message numerus="yes">
        <source>Streak: %Ln day(s).</source>
        <translation>
            <numerusform>Streak: %Ln day.</numerusform>
            <numerusform>Streak: %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %Ln.</source>
        <translation>
            <numerusform>Your best: %Ln.</numerusform>
            <numerusform>Your best: %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyScreen</name>
    <message numerus="yes">
        <source>The next ones come at midnight, in under %n hour(s).</source>
        <translation>
            <numerusform>The next ones come at midnight, in under an hour.</numerusform>
            <numerusform>The next ones come at midnight, in under %n hours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dodger</name>
    <message numerus="yes">
        <source>A win in {perfect} slipped away at guess {row}: after it, the Dodger could force %n more.</source>
        <extracomment>{perfect} and %n are numbers of guesses.</extracomment>
        <translation>
            <numerusform>A win in {perfect} slipped away at guess {row}: after it, the Dodger could force %n more.</numerusform>
            <numerusform>A win in {perfect} slipped away at guess {row}: after it, the Dodger could force %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cornered in %n!</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Cornered in %n!</numerusform>
            <numerusform>Cornered in %n!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fact</name>
    <message numerus="yes">
        <source>{peg} (slot(s) {slots})</source>
        <translation>
            <numerusform>{peg} (slot {slots})</numerusform>
            <numerusform>{peg} (slots {slots})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>one time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code at least {times}.</source>
        <extracomment>In all of these, {pegs} lists colours, digits or letters, and the plural form follows how many it lists, or else the number of slots. {times} is &quot;once&quot;, &quot;twice&quot; or &quot;3 times&quot;.</extracomment>
        <translation>
            <numerusform>{pegs} is in the code at least {times}.</numerusform>
            <numerusform>{pegs} are in the code at least {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in slot {others} or {last}.</source>
        <extracomment>&quot;Neither in slot 1 nor in slot 3&quot;. The plural form follows the pegs.</extracomment>
        <translation>
            <numerusform>{pegs} is not in slot {others} or {last}.</numerusform>
            <numerusform>{pegs} are not in slot {others} or {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is in slot(s) {slots}.</source>
        <translation>
            <numerusform>{pegs} is in slot {slots}.</numerusform>
            <numerusform>{pegs} is in slots {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in the code.</source>
        <translation>
            <numerusform>{pegs} is not in the code.</numerusform>
            <numerusform>{pegs} are not in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code.</source>
        <translation>
            <numerusform>{pegs} is in the code.</numerusform>
            <numerusform>{pegs} are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are not in slot {slots}.</source>
        <translation>
            <numerusform>{pegs} is not in slot {slots}.</numerusform>
            <numerusform>{pegs} are not in slot {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs} is/are in the code {times} at most.</source>
        <translation>
            <numerusform>{pegs} is in the code {times} at most.</numerusform>
            <numerusform>{pegs} are in the code {times} at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code at least {times}.</source>
        <translation>
            <numerusform>So {pegs} is in the code at least {times}.</numerusform>
            <numerusform>So {pegs} are in the code at least {times}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in slot {others} or {last}.</source>
        <translation>
            <numerusform>So {pegs} is not in slot {others} or {last}.</numerusform>
            <numerusform>So {pegs} are not in slot {others} or {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is in slot(s) {slots}.</source>
        <translation>
            <numerusform>So {pegs} is in slot {slots}.</numerusform>
            <numerusform>So {pegs} is in slots {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in the code.</source>
        <translation>
            <numerusform>So {pegs} is not in the code.</numerusform>
            <numerusform>So {pegs} are not in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code.</source>
        <translation>
            <numerusform>So {pegs} is in the code.</numerusform>
            <numerusform>So {pegs} are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are not in slot {slots}.</source>
        <translation>
            <numerusform>So {pegs} is not in slot {slots}.</numerusform>
            <numerusform>So {pegs} are not in slot {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {pegs} is/are in the code {times} at most.</source>
        <translation>
            <numerusform>So {pegs} is in the code {times} at most.</numerusform>
            <numerusform>So {pegs} are in the code {times} at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>Exactly one peg is {either}.</numerusform>
            <numerusform>Exactly %n pegs are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>At most one peg is {either}.</numerusform>
            <numerusform>At most %n pegs are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>At least one peg is {either}.</numerusform>
            <numerusform>At least %n pegs are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {least} to %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>From {least} to %n peg is {either}.</numerusform>
            <numerusform>From {least} to %n pegs are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No peg in slot(s) {slots} is {either}.</source>
        <translation>
            <numerusform>No peg in slot {slots} is {either}.</numerusform>
            <numerusform>No peg in slots {slots} is {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>In slots {slots}, exactly one peg is {either}.</numerusform>
            <numerusform>In slots {slots}, exactly %n pegs are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, at most %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>In slots {slots}, at most one peg is {either}.</numerusform>
            <numerusform>In slots {slots}, at most %n pegs are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, at least %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>In slots {slots}, at least one peg is {either}.</numerusform>
            <numerusform>In slots {slots}, at least %n pegs are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In slots {slots}, from {least} to %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>In slots {slots}, from {least} to %n peg is {either}.</numerusform>
            <numerusform>In slots {slots}, from {least} to %n pegs are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So in slots {slots}, exactly %n peg(s) is/are {either}.</source>
        <translation>
            <numerusform>So in slots {slots}, exactly one peg is {either}.</numerusform>
            <numerusform>So in slots {slots}, exactly %n pegs are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So exactly %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>So exactly one peg of the code is {either}.</numerusform>
            <numerusform>So exactly %n pegs of the code are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So at least %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>So at least one peg of the code is {either}.</numerusform>
            <numerusform>So at least %n pegs of the code are {either}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GuessesPage</name>
    <message numerus="yes">
        <source>Compared {done} of %Ln guess(es) so far…</source>
        <translation>
            <numerusform>Compared {done} of %Ln guess so far…</numerusform>
            <numerusform>Compared {done} of %Ln guesses so far…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>≈ is an estimate. These are the likeliest %Ln.</source>
        <translation>
            <numerusform>≈ is an estimate. These are the likeliest %Ln.</numerusform>
            <numerusform>≈ is an estimate. These are the likeliest %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HabitsPage</name>
    <message numerus="yes">
        <source>How often each slip comes in a game, averaged over %n game(s) at a time.</source>
        <translation>
            <numerusform>How often each slip comes in a game, averaged over %n game at a time.</numerusform>
            <numerusform>How often each slip comes in a game, averaged over %n games at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trend needs %n game(s) of one variant, played without help.</source>
        <translation>
            <numerusform>A trend needs %n game of one variant, played without help.</numerusform>
            <numerusform>A trend needs %n games of one variant, played without help.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message numerus="yes">
        <source>You will need row(s) {rows} too.</source>
        <translation>
            <numerusform>You will need row {rows} too.</numerusform>
            <numerusform>You will need rows {rows} too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check your marks against row(s) {rows}.</source>
        <translation>
            <numerusform>Check your marks against row {rows}.</numerusform>
            <numerusform>Check your marks against rows {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}.</source>
        <extracomment>In all of these, {rows} is a number or a list of them, and the plural form follows it.</extracomment>
        <translation>
            <numerusform>Look at row {rows}.</numerusform>
            <numerusform>Look at rows {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add up the small pegs of row(s) {rows}.</source>
        <translation>
            <numerusform>Count the small pegs of row {rows}.</numerusform>
            <numerusform>Add up the small pegs of rows {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Does it fit row(s) {rows}?</source>
        <translation>
            <numerusform>Does it fit row {rows}?</numerusform>
            <numerusform>Does it fit rows {rows}?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} leaves %Ln everyday word(s).</source>
        <translation>
            <numerusform>Row {row} leaves %Ln everyday word.</numerusform>
            <numerusform>Row {row} leaves %Ln everyday words.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message numerus="yes">
        <source>Your level in Classic, from your last %n game(s) without help, with luck taken out</source>
        <translation>
            <numerusform>Your level in Classic, from your last %n game without help, with luck taken out</numerusform>
            <numerusform>Your level in Classic, from your last %n games without help, with luck taken out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n game(s) of standard Classic without help to see it</source>
        <translation>
            <numerusform>Play %n game of standard Classic without help to see it</numerusform>
            <numerusform>Play %n games of standard Classic without help to see it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) of standard Classic without help to see it</source>
        <translation>
            <numerusform>Play %n more game of standard Classic without help to see it</numerusform>
            <numerusform>Play %n more games of standard Classic without help to see it</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinesCard</name>
    <message numerus="yes">
        <source>%Ln more line(s) passed over</source>
        <translation>
            <numerusform>%Ln more line passed over</numerusform>
            <numerusform>%Ln more lines passed over</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListPage</name>
    <message numerus="yes">
        <source>Delete %Ln game(s)? Your statistics will change, and this cannot be undone.</source>
        <translation>
            <numerusform>Delete this game? Your statistics will change, and this cannot be undone.</numerusform>
            <numerusform>Delete %Ln games? Your statistics will change, and this cannot be undone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Making</name>
    <message numerus="yes">
        <source>The computer took %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>The computer took %n</numerusform>
            <numerusform>The computer took %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) were wrong</source>
        <translation>
            <numerusform>%n reply was wrong</numerusform>
            <numerusform>%n replies were wrong</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message numerus="yes">
        <source>+%n point(s)</source>
        <translation>
            <numerusform>+%n point</numerusform>
            <numerusform>+%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{breaker} cracked it in %n!</source>
        <translation>
            <numerusform>{breaker} cracked it in %n!</numerusform>
            <numerusform>{breaker} cracked it in %n!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{maker} scores %n point(s) for the code.</source>
        <translation>
            <numerusform>{maker} scores %n point for the code.</numerusform>
            <numerusform>{maker} scores %n points for the code.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchCard</name>
    <message numerus="yes">
        <source>{name} has a head start of %n point(s).</source>
        <translation>
            <numerusform>{name} has a head start of %n point.</numerusform>
            <numerusform>{name} has a head start of %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message numerus="yes">
        <source>%Ln code(s) fit(s) now.</source>
        <translation>
            <numerusform>%Ln code fits now.</numerusform>
            <numerusform>%Ln codes fit now.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Misfit</name>
    <message numerus="yes">
        <source>But only %n peg(s) of that row is/are in place.</source>
        <translation>
            <numerusform>But only one peg of that row is in place.</numerusform>
            <numerusform>But only %n pegs of that row are in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so only %n peg(s) of the code is/are {either}.</source>
        <translation>
            <numerusform>Row {row} earned one small peg, so only one peg of the code is {either}.</numerusform>
            <numerusform>Row {row} earned %n small pegs, so only %n pegs of the code are {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It shares {pegs} with row {row}. That row earned %n small peg(s), so the code shares only %n peg(s) with it.</source>
        <translation>
            <numerusform>It shares {pegs} with row {row}. That row earned one small peg, so the code shares only one peg with it.</numerusform>
            <numerusform>It shares {pegs} with row {row}. That row earned %n small pegs, so the code shares only %n pegs with it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so the code shares %n peg(s) with it.</source>
        <translation>
            <numerusform>Row {row} earned one small peg, so the code shares one peg with it.</numerusform>
            <numerusform>Row {row} earned %n small pegs, so the code shares %n pegs with it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, so the code has %n of its pegs in the same slot(s).</source>
        <translation>
            <numerusform>Row {row} has one peg in place, so the code has one of its pegs in the same slot.</numerusform>
            <numerusform>Row {row} has %n pegs in place, so the code has %n of its pegs in the same slots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message numerus="yes">
        <source>That is from %n recent game(s).</source>
        <translation>
            <numerusform>That is from %n recent game.</numerusform>
            <numerusform>That is from %n recent games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Do %n exercise(s)</source>
        <translation>
            <numerusform>Do %n exercise</numerusform>
            <numerusform>Do %n exercises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n turn(s)</source>
        <translation>
            <numerusform>Try %n turn</numerusform>
            <numerusform>Try %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation>
            <numerusform>%n peg</numerusform>
            <numerusform>%n pegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n colour</numerusform>
            <numerusform>%n colours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s), from {first}</source>
        <extracomment>{first} is 0 or 1, the number of the first colour.</extracomment>
        <translation>
            <numerusform>%n colour, from {first}</numerusform>
            <numerusform>%n colours, from {first}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberedPage</name>
    <message numerus="yes">
        <source>%Ln of {total} solved, {unaided} without help</source>
        <translation>
            <numerusform>%Ln of {total} solved, {unaided} without help</numerusform>
            <numerusform>%Ln of {total} solved, {unaided} without help</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message numerus="yes">
        <source>{name} cracks it in %n</source>
        <translation>
            <numerusform>{name} cracks it in %n</numerusform>
            <numerusform>{name} cracks it in %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message numerus="yes">
        <source>This appears after %n game(s).</source>
        <translation>
            <numerusform>This appears after %n game.</numerusform>
            <numerusform>This appears after %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message numerus="yes">
        <source>%n line(s) cannot be read yet.</source>
        <translation>
            <numerusform>%n line cannot be read yet.</numerusform>
            <numerusform>%n lines cannot be read yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{board}: %Ln code(s) fit(s).</source>
        <extracomment>{board} is the name of a board, such as Classic.</extracomment>
        <translation>
            <numerusform>{board}: %Ln code fits.</numerusform>
            <numerusform>{board}: %Ln codes fit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message numerus="yes">
        <source>%n slot(s) are still empty.</source>
        <translation>
            <numerusform>%n slot is still empty.</numerusform>
            <numerusform>%n slots are still empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A reply has %n peg(s) at most.</source>
        <translation>
            <numerusform>A reply has %n peg at most.</numerusform>
            <numerusform>A reply has %n pegs at most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reply</name>
    <message numerus="yes">
        <source>%n bull(s)</source>
        <translation>
            <numerusform>%n bull</numerusform>
            <numerusform>%n bulls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cow(s)</source>
        <translation>
            <numerusform>%n cow</numerusform>
            <numerusform>%n cows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs}: %n of yours is/are in the right place.</source>
        <extracomment>{pegs} is such as &quot;2 small black pegs&quot;, and &quot;yours&quot; are the pegs of a guess.</extracomment>
        <translation>
            <numerusform>{pegs}: one of yours is in the right place.</numerusform>
            <numerusform>{pegs}: %n of yours are in the right place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{pegs}: %n of yours is/are in the code, but in another place.</source>
        <translation>
            <numerusform>{pegs}: one of yours is in the code, but in another place.</numerusform>
            <numerusform>{pegs}: %n of yours are in the code, but in another place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small green peg(s)</source>
        <extracomment>These four begin a sentence. They must not be taken for pegs of the guess.</extracomment>
        <translation>
            <numerusform>One small green peg</numerusform>
            <numerusform>%n small green pegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small silver peg(s)</source>
        <translation>
            <numerusform>One small silver peg</numerusform>
            <numerusform>%n small silver pegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small black peg(s)</source>
        <translation>
            <numerusform>One small black peg</numerusform>
            <numerusform>%n small black pegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small white peg(s)</source>
        <translation>
            <numerusform>One small white peg</numerusform>
            <numerusform>%n small white pegs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplyChart</name>
    <message numerus="yes">
        <source>Follow {exact} in place, {misplaced} misplaced: %Ln code(s)</source>
        <translation>
            <numerusform>Follow {exact} in place, {misplaced} misplaced: %Ln code</numerusform>
            <numerusform>Follow {exact} in place, {misplaced} misplaced: %Ln codes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>What a shot! You picked the right code out of %Ln.</source>
        <translation>
            <numerusform>What a shot! You picked the right code out of %Ln.</numerusform>
            <numerusform>What a shot! You picked the right code out of %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n good guess(es) took {before} codes down to {after}.</source>
        <extracomment>{before} and {after} are numbers of codes.</extracomment>
        <translation>
            <numerusform>One good guess took {before} codes down to {after}.</numerusform>
            <numerusform>%n good guesses took {before} codes down to {after}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You kept at it, and found the one code in %Ln.</source>
        <translation>
            <numerusform>You kept at it, and found the one code in %Ln.</numerusform>
            <numerusform>You kept at it, and found the one code in %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guess {row} had %n in place.</source>
        <translation>
            <numerusform>Guess {row} had %n in place.</numerusform>
            <numerusform>Guess {row} had %n in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You narrowed {codes} codes down to %Ln.</source>
        <translation>
            <numerusform>You narrowed {codes} codes down to one.</numerusform>
            <numerusform>You narrowed {codes} codes down to %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of 3 stars.</source>
        <translation>
            <numerusform>%n of 3 stars.</numerusform>
            <numerusform>%n of 3 stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{variant}: a new record, and a streak of %Ln</source>
        <translation>
            <numerusform>{variant}: a new record, and a streak of %Ln</numerusform>
            <numerusform>{variant}: a new record, and a streak of %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{variant}: a streak of %Ln</source>
        <translation>
            <numerusform>{variant}: a streak of %Ln</numerusform>
            <numerusform>{variant}: a streak of %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your friend took %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Your friend took %n</numerusform>
            <numerusform>Your friend took %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You beat your friend’s %n</source>
        <translation>
            <numerusform>You beat your friend’s %n</numerusform>
            <numerusform>You beat your friend’s %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>One of the last %n</source>
        <translation>
            <numerusform>One of the last one</numerusform>
            <numerusform>One of the last %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is judged with slot(s) {slots} uncovered.</source>
        <translation>
            <numerusform>It is judged with slot {slots} uncovered.</numerusform>
            <numerusform>It is judged with slots {slots} uncovered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It tests whether {pegs} is/are in the code.</source>
        <extracomment>In these five, {pegs} lists colours, digits or letters, and the plural form follows it.</extracomment>
        <translation>
            <numerusform>It tests whether {pegs} is in the code.</numerusform>
            <numerusform>It tests whether {pegs} are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>It tests where {pegs} belongs.</numerusform>
            <numerusform>It tests where {pegs} belong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A better guess tests whether {pegs} is/are in the code.</source>
        <translation>
            <numerusform>A better guess tests whether {pegs} is in the code.</numerusform>
            <numerusform>A better guess tests whether {pegs} are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A better guess tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>A better guess tests where {pegs} belongs.</numerusform>
            <numerusform>A better guess tests where {pegs} belong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also tests where {pegs} belong(s).</source>
        <translation>
            <numerusform>It also tests where {pegs} belongs.</numerusform>
            <numerusform>It also tests where {pegs} belong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows} show(s) that {peg} is in slot {slot}.</source>
        <extracomment>The plural form follows the number of rows, in both of these.</extracomment>
        <translation>
            <numerusform>Row {rows} shows that {peg} is in slot {slot}.</numerusform>
            <numerusform>Rows {rows} show that {peg} is in slot {slot}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows} show(s) that {peg} is not in the code.</source>
        <translation>
            <numerusform>Row {rows} shows that {peg} is not in the code.</numerusform>
            <numerusform>Rows {rows} show that {peg} is not in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whatever the reply, at most %Ln of the {codes} codes could be left.</source>
        <extracomment>In all of these, &quot;it&quot; is a guess, and {codes} is the number that fitted before it.</extracomment>
        <translation>
            <numerusform>Whatever the reply, at most one of the {codes} codes could be left.</numerusform>
            <numerusform>Whatever the reply, at most %Ln of the {codes} codes could be left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It fitted all that you knew, and so did only %n other code(s).</source>
        <translation>
            <numerusform>It fitted all that you knew, and so did only one other code.</numerusform>
            <numerusform>It fitted all that you knew, and so did only %n other codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It fitted every reply, and so did only %n other code(s).</source>
        <translation>
            <numerusform>It fitted every reply, and so did only one other code.</numerusform>
            <numerusform>It fitted every reply, and so did only %n other codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one, though %Ln code(s) still fitted.</source>
        <translation>
            <numerusform>You picked the right one, though one code still fitted.</numerusform>
            <numerusform>You picked the right one, though %Ln codes still fitted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With it, you could crack {wins} of the %Ln code(s) before the rows ran out. A better guess could crack {most}.</source>
        <translation>
            <numerusform>With it, you could crack {wins} of the one code before the rows ran out. A better guess could crack {most}.</numerusform>
            <numerusform>With it, you could crack {wins} of the %Ln codes before the rows ran out. A better guess could crack {most}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yours could leave %Ln code(s), and the better guess at most {best_worst}.</source>
        <translation>
            <numerusform>Yours could leave one code, and the better guess at most {best_worst}.</numerusform>
            <numerusform>Yours could leave %Ln codes, and the better guess at most {best_worst}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yours could get only %n different reply(s), and the better guess {best_replies}.</source>
        <translation>
            <numerusform>Yours could get only one different reply, and the better guess {best_replies}.</numerusform>
            <numerusform>Yours could get only %n different replies, and the better guess {best_replies}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It hit the code, a chance of 1 in %Ln.</source>
        <translation>
            <numerusform>It hit the code, a chance of 1 in one.</numerusform>
            <numerusform>It hit the code, a chance of 1 in %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were lucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>You were lucky: its reply left {after} of one code.</numerusform>
            <numerusform>You were lucky: its reply left {after} of %Ln codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were unlucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>You were unlucky: its reply left {after} of one code.</numerusform>
            <numerusform>You were unlucky: its reply left {after} of %Ln codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had a 1 in %Ln chance, and missed.</source>
        <translation>
            <numerusform>It had a 1 in one chance, and missed.</numerusform>
            <numerusform>It had a 1 in %Ln chance, and missed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Its reply left {after} of one code.</numerusform>
            <numerusform>Its reply left {after} of %Ln codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n.</source>
        <translation>
            <numerusform>That makes one.</numerusform>
            <numerusform>That makes %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>The code has %n slot(s), each with a peg of one of these colours or with a hole, where the peg is left out. A hole is placed and scored like a peg of one more colour.</source>
        <translation>
            <numerusform>The code has %n slot, each with a peg of one of these colours or with a hole, where the peg is left out. A hole is placed and scored like a peg of one more colour.</numerusform>
            <numerusform>The code has %n slots, each with a peg of one of these colours or with a hole, where the peg is left out. A hole is placed and scored like a peg of one more colour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is %n digit(s). A digit may repeat, and the first may be 0.</source>
        <translation>
            <numerusform>The code is %n digit. A digit may repeat, and the first may be 0.</numerusform>
            <numerusform>The code is %n digits. A digit may repeat, and the first may be 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of five letters: no names and no plurals.</source>
        <translation>
            <numerusform>The code is one of %Ln everyday English words of five letters: no names and no plurals.</numerusform>
            <numerusform>The code is one of %Ln everyday English words of five letters: no names and no plurals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of four letters: no names and no plurals.</source>
        <translation>
            <numerusform>The code is one of %Ln everyday English words of four letters: no names and no plurals.</numerusform>
            <numerusform>The code is one of %Ln everyday English words of four letters: no names and no plurals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday English word(s) of six letters: no names and no plurals.</source>
        <translation>
            <numerusform>The code is one of %Ln everyday English words of six letters: no names and no plurals.</numerusform>
            <numerusform>The code is one of %Ln everyday English words of six letters: no names and no plurals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday German word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>The code is one of %Ln everyday German words of five letters, in its dictionary form. It is never a name.</numerusform>
            <numerusform>The code is one of %Ln everyday German words of five letters, in its dictionary form. It is never a name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday Spanish word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>The code is one of %Ln everyday Spanish words of five letters, in its dictionary form. It is never a name.</numerusform>
            <numerusform>The code is one of %Ln everyday Spanish words of five letters, in its dictionary form. It is never a name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday French word(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>The code is one of %Ln everyday French words of five letters, in its dictionary form. It is never a name.</numerusform>
            <numerusform>The code is one of %Ln everyday French words of five letters, in its dictionary form. It is never a name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is one of %Ln everyday Russian noun(s) of five letters, in its dictionary form. It is never a name.</source>
        <translation>
            <numerusform>The code is one of %Ln everyday Russian nouns of five letters, in its dictionary form. It is never a name.</numerusform>
            <numerusform>The code is one of %Ln everyday Russian nouns of five letters, in its dictionary form. It is never a name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln possible code(s).</source>
        <translation>
            <numerusform>That makes %Ln possible code.</numerusform>
            <numerusform>That makes %Ln possible codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is %n different digit(s), and the first may be 0.</source>
        <translation>
            <numerusform>The code is %n digit, and it may be 0.</numerusform>
            <numerusform>The code is %n different digits, and the first may be 0.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message numerus="yes">
        <source>The computer has hidden a code. You have %n guess(es).</source>
        <translation>
            <numerusform>The computer has hidden a code. You have one guess.</numerusform>
            <numerusform>The computer has hidden a code. You have %n guesses.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SlipsCard</name>
    <message numerus="yes">
        <source>%Ln turn(s) to try again</source>
        <translation>
            <numerusform>%Ln turn to try again</numerusform>
            <numerusform>%Ln turns to try again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message numerus="yes">
        <source>Guesses to win, averaged over %n win(s)</source>
        <translation>
            <numerusform>Guesses to win, averaged over %n win</numerusform>
            <numerusform>Guesses to win, averaged over %n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) played.</source>
        <translation>
            <numerusform>%Ln game played.</numerusform>
            <numerusform>%Ln games played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins with help: %Ln. These are drawn hollow and set no records.</source>
        <translation>
            <numerusform>Wins with help: %Ln. These are drawn hollow and set no records.</numerusform>
            <numerusform>Wins with help: %Ln. These are drawn hollow and set no records.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message numerus="yes">
        <source>%n different digit(s)</source>
        <translation>
            <numerusform>%n different digit</numerusform>
            <numerusform>%n different digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <translation>
            <numerusform>%n peg</numerusform>
            <numerusform>%n pegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n colour</numerusform>
            <numerusform>%n colours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the hidden row of %n peg(s)</source>
        <translation>
            <numerusform>Find the hidden row of %n peg</numerusform>
            <numerusform>Find the hidden row of %n pegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) and a hole</source>
        <translation>
            <numerusform>%n colour and a hole</numerusform>
            <numerusform>%n colours and a hole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n digit</numerusform>
            <numerusform>%n digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the %n hidden digit(s)</source>
        <translation>
            <numerusform>Find the %n hidden digit</numerusform>
            <numerusform>Find the %n hidden digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n!</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Cracked in %n!</numerusform>
            <numerusform>Cracked in %n!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s).</source>
        <extracomment>In all of these, {peg} is a colour, a digit or a letter, and {pegs} is a list of them.</extracomment>
        <translation>
            <numerusform>Row {row} earned one small peg.</numerusform>
            <numerusform>Row {row} earned %n small pegs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned only %n small peg(s), and it/they must be for {pegs}.</source>
        <translation>
            <numerusform>Row {row} earned only one small peg, and it must be for {pegs}.</numerusform>
            <numerusform>Row {row} earned only %n small pegs, and they must be for {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has {pegs}, but earned only %n small peg(s).</source>
        <translation>
            <numerusform>Row {row} has {pegs}, but earned only one small peg.</numerusform>
            <numerusform>Row {row} has {pegs}, but earned only %n small pegs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But row {row} earned only %n small peg(s), and {pegs} would earn more.</source>
        <translation>
            <numerusform>But row {row} earned only one small peg, and {pegs} would earn more.</numerusform>
            <numerusform>But row {row} earned only %n small pegs, and {pegs} would earn more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then row {row} could not have earned its %n small peg(s).</source>
        <translation>
            <numerusform>But then row {row} could not have earned its one small peg.</numerusform>
            <numerusform>But then row {row} could not have earned its %n small pegs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has only %n peg(s) in place: {pegs}.</source>
        <translation>
            <numerusform>Row {row} has only one peg in place: {pegs}.</numerusform>
            <numerusform>Row {row} has only %n pegs in place: {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, and it/they cannot be {pegs}.</source>
        <translation>
            <numerusform>Row {row} has one peg in place, and it cannot be {pegs}.</numerusform>
            <numerusform>Row {row} has %n pegs in place, and they cannot be {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has {peg} {times}, but only %n peg(s) in place.</source>
        <translation>
            <numerusform>Row {row} has {peg} {times}, but only one peg in place.</numerusform>
            <numerusform>Row {row} has {peg} {times}, but only %n pegs in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But row {row} has only %n peg(s) in place, and {pegs} would make more.</source>
        <translation>
            <numerusform>But row {row} has only one peg in place, and {pegs} would make more.</numerusform>
            <numerusform>But row {row} has only %n pegs in place, and {pegs} would make more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We know what earned %n of them: {pegs}.</source>
        <translation>
            <numerusform>We know what earned one of them: {pegs}.</numerusform>
            <numerusform>We know what earned %n of them: {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) fit(s) the rows.</source>
        <translation>
            <numerusform>Only one code fits the rows.</numerusform>
            <numerusform>%Ln codes fit the rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) fit(s).</source>
        <translation>
            <numerusform>Only one word fits.</numerusform>
            <numerusform>%Ln words fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slot(s) {slots} is/are taken.</source>
        <translation>
            <numerusform>Slot {slots} is taken.</numerusform>
            <numerusform>Slots {slots} are taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place.</source>
        <translation>
            <numerusform>Row {row} has one peg in place.</numerusform>
            <numerusform>Row {row} has %n pegs in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n small peg(s) for {either}.</source>
        <extracomment>{either} is a choice, such as &quot;red, blue or green&quot;.</extracomment>
        <translation>
            <numerusform>That leaves one small peg for {either}.</numerusform>
            <numerusform>That leaves %n small pegs for {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It/They must be for {either}.</source>
        <translation>
            <numerusform>It must be for {either}.</numerusform>
            <numerusform>Each must be for {either}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves just %n peg(s) of the row to earn it/them.</source>
        <translation>
            <numerusform>That leaves just one peg of the row to earn it.</numerusform>
            <numerusform>That leaves just %n pegs of the row to earn them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without {peg}, that row could earn only %n.</source>
        <translation>
            <numerusform>Without {peg}, that row could earn only one.</numerusform>
            <numerusform>Without {peg}, that row could earn only %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n peg(s) in place, and it/they cannot be {others} or {last}.</source>
        <extracomment>&quot;Neither red (slot 1) nor blue (slot 3)&quot;.</extracomment>
        <translation>
            <numerusform>Row {row} has one peg in place, and it cannot be {others} or {last}.</numerusform>
            <numerusform>Row {row} has %n pegs in place, and they cannot be {others} or {last}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then these pegs of row {row} are all wrong: {pegs}. But that leaves too few to have %n in place.</source>
        <translation>
            <numerusform>Then these pegs of row {row} are all wrong: {pegs}. But that leaves too few to have one in place.</numerusform>
            <numerusform>Then these pegs of row {row} are all wrong: {pegs}. But that leaves too few to have %n in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {pegs} would earn row {row} more than its %n misplaced peg(s).</source>
        <translation>
            <numerusform>But then {pegs} would earn row {row} more than its one misplaced peg.</numerusform>
            <numerusform>But then {pegs} would earn row {row} more than its %n misplaced pegs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {pegs} can still be in the code.</source>
        <translation>
            <numerusform>Only {pegs} can still be in the code.</numerusform>
            <numerusform>Only {pegs} can still be in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n slot(s) to fill.</source>
        <translation>
            <numerusform>There is one slot to fill.</numerusform>
            <numerusform>There are %n slots to fill.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But that is too little to fill %n slot(s).</source>
        <translation>
            <numerusform>But that is too little to fill one slot.</numerusform>
            <numerusform>But that is too little to fill %n slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} differ only in slot(s) {slots}.</source>
        <translation>
            <numerusform>Rows {row} and {other} differ only in slot {slots}.</numerusform>
            <numerusform>Rows {row} and {other} differ only in slots {slots}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {ahead} has %n more peg(s) in place.</source>
        <translation>
            <numerusform>Row {ahead} has one more peg in place.</numerusform>
            <numerusform>Row {ahead} has %n more pegs in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {ahead} earned %n more small peg(s).</source>
        <translation>
            <numerusform>Row {ahead} earned one more small peg.</numerusform>
            <numerusform>Row {ahead} earned %n more small pegs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} got %n small peg(s) for {pegs}.</source>
        <translation>
            <numerusform>Row {row} got one small peg for {pegs}.</numerusform>
            <numerusform>Row {row} got %n small pegs for {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} earned %n small peg(s), so %n of its pegs is/are in the code.</source>
        <translation>
            <numerusform>Row {row} earned one small peg, so one of its pegs is in the code.</numerusform>
            <numerusform>Row {row} earned %n small pegs, so %n of its pegs are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} have nothing in common, and earned %n small peg(s) between them.</source>
        <translation>
            <numerusform>Rows {row} and {other} have nothing in common, and earned one small peg between them.</numerusform>
            <numerusform>Rows {row} and {other} have nothing in common, and earned %n small pegs between them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rows {row} and {other} share only what is not in the code, and earned %n small peg(s) between them.</source>
        <translation>
            <numerusform>Rows {row} and {other} share only what is not in the code, and earned one small peg between them.</numerusform>
            <numerusform>Rows {row} and {other} share only what is not in the code, and earned %n small pegs between them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n peg(s) of the code to be something else.</source>
        <translation>
            <numerusform>That leaves one peg of the code to be something else.</numerusform>
            <numerusform>That leaves %n pegs of the code to be something else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {pegs} is/are left for that.</source>
        <translation>
            <numerusform>Only {pegs} is left for that.</numerusform>
            <numerusform>Only {pegs} are left for that.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StrategyTree</name>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation>
            <numerusform>%Ln code</numerusform>
            <numerusform>%Ln codes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Cracked in %n</numerusform>
            <numerusform>Cracked in %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SwitchBox</name>
    <message numerus="yes">
        <source>%Ln code(s)</source>
        <translation>
            <numerusform>%Ln code</numerusform>
            <numerusform>%Ln codes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TextTransfer</name>
    <message numerus="yes">
        <source>Copied %n row(s).</source>
        <translation>
            <numerusform>Copied %n row.</numerusform>
            <numerusform>Copied %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n row(s).</source>
        <translation>
            <numerusform>Read %n row.</numerusform>
            <numerusform>Read %n rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TreePage</name>
    <message numerus="yes">
        <source>in %n</source>
        <extracomment>Under a bar that counts the codes which are cracked in so many guesses.</extracomment>
        <translation>
            <numerusform>in %n</numerusform>
            <numerusform>in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked in {row}: %Ln code(s).</source>
        <translation>
            <numerusform>Cracked in {row}: %Ln code.</numerusform>
            <numerusform>Cracked in {row}: %Ln codes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unplayed</name>
    <message numerus="yes">
        <source>%n still to play today</source>
        <translation>
            <numerusform>%n still to play today</numerusform>
            <numerusform>%n still to play today</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message numerus="yes">
        <source>{name}, %n row(s)</source>
        <extracomment>{name} is that of a word game, such as &quot;Word (German)&quot;.</extracomment>
        <translation>
            <numerusform>{name}, %n row</numerusform>
            <numerusform>{name}, %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Custom {pegs}×{colours}, %n row(s)</source>
        <translation>
            <numerusform>Custom {pegs}×{colours}, %n row</numerusform>
            <numerusform>Custom {pegs}×{colours}, %n rows</numerusform>
        </translation>
    </message>
</context>
</TS>
