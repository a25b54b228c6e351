# Pearl Diver: Slip between the sharks, and bring up all you dare on one breath.
#
# The diver is at x,y and wants to be at u,v. l$ and r$ hold two shoals, each three rows long and written twice, so
# that a slice starting at l or r shows it moving. a is the air that is left.

  10 REM Pearl Diver
  20 LET x=0: LET y=0: LET u=0: LET v=0: LET k=0: LET a=0: LET b=0: LET t=0: LET l=1: LET r=1: LET best=0
  30 GO SUB 2000: GO TO 1000

# One stroke. The shoals take turns to move.
 100 LET t=NOT t: IF t THEN LET l=l+1-96*(l=96): PRINT AT 7,0;l$(l TO l+95): GO TO 120
 110 LET r=r-1+96*(r=1): PRINT AT 13,0; INK 5;r$(r TO r+95)
 120 PRINT AT y,x; INK 6;"\a": LET k=CODE INKEY$+1: IF k=1 THEN GO TO 160
 130 LET u=x+h(k): LET v=y+v(k): IF u<0 OR u>31 OR v<4 OR v>19 THEN GO TO 160
 140 LET k=ATTR (v,u): PRINT AT y,x;" ";AT v,u; INK 6;"\a": LET x=u: LET y=v
 150 IF k<77 THEN GO TO 300
 160 GO TO z(y)
 170 IF l$(l+32*y+x-224)<>" " THEN GO TO 500
 175 GO TO 190
 180 IF r$(r+32*y+x-416)<>" " THEN GO TO 500
 190 LET a=a-b: PRINT AT 1,a; PAPER 0;" ": IF a>4 THEN GO TO 100
 195 LET m$="Out of air!": GO TO 510

 200 REM At the surface
 210 IF a=31 THEN GO TO 100
 220 FOR i=1 TO bag: BEEP .05,10+2*i: NEXT i
 230 LET score=score+10*bag*bag*bay: LET bag=0: GO SUB 800
 240 IF pearls THEN GO TO 100
 250 PRINT AT 11,6; FLASH 1;" The bay is cleared ": LET lives=lives+(lives<4)
 260 FOR i=0 TO 12 STEP 4: BEEP .12,i: BEEP .06,i+7: NEXT i
 270 LET bay=bay+1: GO TO 1300

 300 REM Touched something, known by its colour
 310 IF k=75 THEN LET m$="Stung!": GO TO 510
 320 LET bag=bag+1: LET pearls=pearls-1: PRINT AT 21,bag; PAPER 6; INK 0;"o": BEEP .02,24
 330 GO TO 190

 500 LET m$="Shark!"
 510 PRINT AT y,x; INK 2; PAPER 7; FLASH 1;"\a";AT 2,1; PAPER 5; INK 2;m$
 520 FOR i=12 TO -12 STEP -2: BEEP .04,i: NEXT i
 530 LET lives=lives-1: LET bag=0: IF lives=0 THEN GO TO 600
 540 PAUSE 40: PRINT AT y,x;" ";AT 2,1; PAPER 5;TAB 14
 550 LET x=16: LET y=4: GO SUB 800: GO TO 240

 600 REM The end
 610 GO SUB 800: IF score>best THEN LET best=score: PRINT AT 10,9; FLASH 1;" A new record "
 620 PRINT AT 11,5; PAPER 2;" Dive again? Y or N "
 630 IF INKEY$="y" OR INKEY$="Y" THEN GO TO 1200
 640 IF INKEY$<>"n" AND INKEY$<>"N" THEN GO TO 630
 650 GO TO 1000

 800 REM A fresh breath
 810 PRINT AT 0,0; PAPER 0;"Bay ";bay;TAB 9;"Score ";score;TAB 28; INK 6;"\a\a\a\a"( TO lives);TAB 0
 820 PRINT AT 1,0; PAPER 0;"Air "; INK 2;"\k\k\k\k\k\k\k\k"; INK 4;"\k\k\k\k\k\k\k\k\k\k\k\k\k\k\k\k\k\k\k\k"
 830 PRINT AT 21,1; PAPER 6;TAB 9: LET a=31: RETURN

1000 REM Title
1010 BORDER 0: PAPER 1: INK 7: BRIGHT 1: CLS
1020 PRINT AT 1,0;"       ▞▀▜▗▀▀▘▗▀▜▗▀▀▌▌"
1021 PRINT "       ▙▄▞▐▀▘ ▙▄▟▐▄▄▘▌"
1022 PRINT INK 5;"       ▌  ▐▄▄▖▌ ▐▐ ▚▖▙▄▟"
1030 PRINT AT 5,11; INK 6;"D I V E R"
1040 PRINT AT 8,2; INK 4;"\i"; INK 7;"   Bring pearls up to the";AT 9,6;"surface. Two at once pay";AT 10,6;"four times, three nine."
1050 PRINT AT 12,1;"\b\c\d  Sharks bite."
1060 PRINT AT 14,2; INK 3;"\h"; INK 7;"   Jellyfish sting."
1070 PRINT AT 16,2; INK 6;"\a"; INK 7;"   Swim with Q A O P or";AT 17,6;"the cursor keys."
1080 IF best THEN PRINT AT 19,11; INK 4;"Best ";best
1090 PRINT AT 21,5; FLASH 1;" Press a key to dive "
1100 IF INKEY$<>"" THEN GO TO 1100
1110 IF INKEY$="" THEN GO TO 1110
1120 RANDOMIZE

1200 REM A new game
1210 LET score=0: LET lives=3: LET bay=1: LET bag=0

1300 REM A new bay, with more in it and less air
1310 CLS : PRINT AT 2,0; PAPER 5;,,: FOR i=0 TO 31: PRINT AT 3,i; PAPER 5; INK 1;"\j": NEXT i
1320 PRINT AT 2,16; PAPER 5; INK 7;"▙";AT 3,14; INK 2;"▜███▛";AT 20,0; PAPER 6;,,,,
1330 LET pearls=6: FOR i=0 TO 5: PRINT AT 19,1+5*i+RND*3; INK 4;"\i": NEXT i
1340 LET n=bay: IF n>7 THEN LET n=7
1350 FOR i=1 TO 4*n: PRINT AT 5+6*INT (RND*3),RND*31; INK 3;"\h": NEXT i
1360 LET s$="\b\c\d": GO SUB 1400: LET l$=a$+a$
1370 LET s$="\e\f\g": GO SUB 1400: LET r$=a$+a$
1380 LET b=.24+.03*n: LET x=16: LET y=4: GO SUB 800: GO TO 100
1400 DIM a$(96): LET gap=INT (96/(5+n))
1410 FOR i=1 TO 97-gap STEP gap: LET k=i+INT (RND*(gap-4)): LET a$(k TO k+2)=s$: NEXT i
1420 RETURN

2000 REM h() and v() give each key's direction, and z() the line that looks after each depth
2010 DIM h(256): DIM v(256): DIM z(19): RESTORE 2100
2020 FOR i=1 TO 4: READ k$,u,v: FOR k=1 TO 4: LET h(CODE k$(k)+1)=u: LET v(CODE k$(k)+1)=v: NEXT k: NEXT i
2030 FOR i=4 TO 19: READ z(i): NEXT i
2040 FOR i=0 TO 87: READ n: POKE USR "a"+i,n: NEXT i
2050 RETURN
2100 DATA "qQ7\{11}",0,-1,"aA6\{10}",0,1,"oO5\{8}",-1,0,"pP8\{9}",1,0
2110 DATA 200,190,190,170,170,170,190,190,190,180,180,180,190,190,190,190
2120 REM The diver, a shark each way, a jellyfish, an oyster, a wave and the air gauge
2130 DATA 24,153,126,24,24,36,36,102
2140 DATA 0,0,15,55,255,31,127,0,24,56,254,255,255,255,56,12,0,3,6,238,254,134,3,0
2150 DATA 0,192,96,119,127,97,192,0,24,28,127,255,255,255,28,48,0,0,240,236,255,248,254,0
2160 DATA 60,126,255,255,84,82,148,74
2170 DATA 14,56,96,204,158,140,255,126
2180 DATA 0,0,0,0,0,195,231,255
2190 DATA 0,0,255,255,255,255,0,0
