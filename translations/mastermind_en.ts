<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
        <source>Impossible records left out: %Ln.</source>
        <translation>
            <numerusform>Impossible records left out: %Ln.</numerusform>
            <numerusform>Impossible records left out: %Ln.</numerusform>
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
        <source>%Ln left</source>
        <extracomment>Codes that still fit.</extracomment>
        <translation>
            <numerusform>%Ln left</numerusform>
            <numerusform>%Ln left</numerusform>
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
    <message numerus="yes">
        <source>Guess {row} gave away a chance of winning. In the rows left it could crack {wins} of the %Ln code(s), and the best guess could crack {most}.</source>
        <translation>
            <numerusform>Guess {row} gave away a chance of winning. In the rows left it could crack {wins} of the %Ln code, and the best guess could crack {most}.</numerusform>
            <numerusform>Guess {row} gave away a chance of winning. In the rows left it could crack {wins} of the %Ln codes, and the best guess could crack {most}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It hit the code, a chance of 1 in %Ln.</source>
        <translation>
            <numerusform>It hit the code, a chance of 1 in %Ln.</numerusform>
            <numerusform>It hit the code, a chance of 1 in %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were lucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>You were lucky: its reply left {after} of %Ln code.</numerusform>
            <numerusform>You were lucky: its reply left {after} of %Ln codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were unlucky: its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>You were unlucky: its reply left {after} of %Ln code.</numerusform>
            <numerusform>You were unlucky: its reply left {after} of %Ln codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had a 1 in %Ln chance, and missed.</source>
        <translation>
            <numerusform>It had a 1 in %Ln chance, and missed.</numerusform>
            <numerusform>It had a 1 in %Ln chance, and missed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its reply left {after} of %Ln code(s).</source>
        <translation>
            <numerusform>Its reply left {after} of %Ln code.</numerusform>
            <numerusform>Its reply left {after} of %Ln codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n.</source>
        <translation>
            <numerusform>That makes %n.</numerusform>
            <numerusform>That makes %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CodesLeft</name>
    <message numerus="yes">
        <source>possible code(s)</source>
        <extracomment>These follow a large number, which %n stands for.</extracomment>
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
    <name>ListPage</name>
    <message numerus="yes">
        <source>Delete these %Ln game(s)?</source>
        <translation>
            <numerusform>Delete this game?</numerusform>
            <numerusform>Delete these %Ln games?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Making</name>
    <message numerus="yes">
        <source>%n reply(s) were wrong</source>
        <translation>
            <numerusform>%n reply was wrong</numerusform>
            <numerusform>%n replies were wrong</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Passes</name>
    <message numerus="yes">
        <source>First pass: %n black, for {pegs}.</source>
        <extracomment>{pegs} is a list such as &quot;red in slot 1, blue in slot 3&quot;, in all of these.</extracomment>
        <translation>
            <numerusform>First pass: %n black, for {pegs}.</numerusform>
            <numerusform>First pass: %n black, for {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Second pass: %n white, for {pegs}.</source>
        <translation>
            <numerusform>Second pass: %n white, for {pegs}.</numerusform>
            <numerusform>Second pass: %n white, for {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First pass: %n bull(s), for {pegs}.</source>
        <translation>
            <numerusform>First pass: %n bull, for {pegs}.</numerusform>
            <numerusform>First pass: %n bulls, for {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Second pass: %n cow(s), for {pegs}.</source>
        <translation>
            <numerusform>Second pass: %n cow, for {pegs}.</numerusform>
            <numerusform>Second pass: %n cows, for {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First pass: %n green, for {pegs}.</source>
        <translation>
            <numerusform>First pass: %n green, for {pegs}.</numerusform>
            <numerusform>First pass: %n green, for {pegs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Second pass: %n silver, for {pegs}.</source>
        <translation>
            <numerusform>Second pass: %n silver, for {pegs}.</numerusform>
            <numerusform>Second pass: %n silver, for {pegs}.</numerusform>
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
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>The computer has hidden a code. You have %n guess(es).</source>
        <translation>
            <numerusform>The computer has hidden a code. You have one guess.</numerusform>
            <numerusform>The computer has hidden a code. You have %n guesses.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolutionCard</name>
    <message numerus="yes">
        <source>Row {row} leaves %Ln code(s). {fact}</source>
        <extracomment>{fact} is a whole sentence.</extracomment>
        <translation>
            <numerusform>Row {row} leaves %Ln code. {fact}</numerusform>
            <numerusform>Row {row} leaves %Ln codes. {fact}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message numerus="yes">
        <source>Cracked in %n</source>
        <extracomment>The number of guesses.</extracomment>
        <translation>
            <numerusform>Cracked in %n</numerusform>
            <numerusform>Cracked in %n</numerusform>
        </translation>
    </message>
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
        <source>You won in %n guess(es)!</source>
        <translation>
            <numerusform>You won in %n guess!</numerusform>
            <numerusform>You won in %n guesses!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message numerus="yes">
        <source>Custom {pegs}×{colours}, %n row(s)</source>
        <translation>
            <numerusform>Custom {pegs}×{colours}, %n row</numerusform>
            <numerusform>Custom {pegs}×{colours}, %n rows</numerusform>
        </translation>
    </message>
</context>
</TS>
