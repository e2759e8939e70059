<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>icumulus</name>
    <message numerus="yes">
        <source>%Ln letter(s)</source>
        <translation>
            <numerusform>%Ln letter</numerusform>
            <numerusform>%Ln letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln room</numerusform>
            <numerusform>%Ln rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln second</numerusform>
            <numerusform>%Ln seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln side(s)</source>
        <translation>
            <numerusform>%Ln side</numerusform>
            <numerusform>%Ln sides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s).</source>
        <translation>
            <numerusform>Saved %Ln file.</numerusform>
            <numerusform>Saved %Ln files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is too long: at most %Ln character(s).</source>
        <translation>
            <numerusform>That is too long: at most %Ln character.</numerusform>
            <numerusform>That is too long: at most %Ln characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %Ln second(s).</source>
        <translation>
            <numerusform>Too many wrong tries. Wait %Ln second.</numerusform>
            <numerusform>Too many wrong tries. Wait %Ln seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>comeback from %Ln behind</source>
        <translation>
            <numerusform>comeback from %Ln behind</numerusform>
            <numerusform>comeback from %Ln behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in 30 days. See Health, under Kiosk.</source>
        <translation>
            <numerusform>%Ln problem in 30 days. See Health, under Kiosk.</numerusform>
            <numerusform>%Ln problems in 30 days. See Health, under Kiosk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stage(s)</source>
        <translation>
            <numerusform>%Ln stage</numerusform>
            <numerusform>%Ln stages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whoever takes %Ln letter(s) loses.</source>
        <translation>
            <numerusform>Whoever takes the letter loses.</numerusform>
            <numerusform>Whoever takes %Ln letters loses.</numerusform>
        </translation>
    </message>
</context>
</TS>
