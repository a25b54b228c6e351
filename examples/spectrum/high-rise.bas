# High Rise: Swing each floor onto the tower. What overhangs falls off.
#
# x is where the swinging floor is, l where the top floor starts, w its width and y the row.

  10 REM High Rise
  20 LET x=0: LET d=1: LET y=0: LET p=0: LET w=0: LET l=0: LET best=0
  30 GO SUB 2000: GO TO 1000

# The swing comes first, where the Spectrum finds it soonest. 23560 holds the last key pressed.
 100 PRINT AT y,x-1;" ";f$;" "
 110 PAUSE p: IF PEEK 23560 THEN GO TO 200
 120 IF x+d<6 OR x+d+w>26 THEN LET d=-d
 130 LET x=x+d: GO TO 100

 200 REM Let go
 210 LET cut=ABS (x-l)
 220 IF cut>=w THEN GO TO 500
 230 IF cut=0 THEN GO TO 300
 240 LET w=w-cut: LET streak=0: LET edge=x+w: IF x<l THEN LET edge=x
 250 IF x>l THEN LET l=x
 260 BEEP .02,-5: GO SUB 700: GO TO 350
 300 LET streak=streak+1: LET score=score+10*streak
 310 BEEP .04,7+streak: BEEP .06,12+streak
 320 IF streak/3=INT (streak/3) AND w<7 THEN LET w=w+1: LET l=l-(l+w>20): BEEP .1,19+streak
 350 PRINT AT y,l; INK 6; PAPER hue;w$( TO w)
 360 LET score=score+w*tower: LET y=y-1
 370 IF y=5 THEN GO TO 600

 400 REM Hoist the next floor, from either side
 410 GO SUB 800
 420 LET f$=w$( TO w): LET d=1: LET x=6: IF RND<.5 THEN LET d=-1: LET x=26-w
 430 LET p=INT (7.5-tower*.7-(20-y)/6): IF p<1 THEN LET p=1
 440 IF INKEY$<>"" THEN GO TO 440
 450 POKE 23560,0: GO TO 100

 500 REM A clean miss
 510 LET edge=x: LET cut=w: LET streak=0: LET spares=spares-1: GO SUB 700
 520 BORDER 2: BEEP .3,-20: BORDER 0
 530 IF spares>=0 THEN GO TO 400
 540 IF score>best THEN LET best=score: PRINT AT 4,9; INK 6; FLASH 1;" A NEW RECORD "
 550 PRINT AT 2,6; PAPER 2;" THE SITE IS CLOSED ": BEEP .2,0: BEEP .2,-3: BEEP .5,-8
 560 PRINT #1;AT 1,5;"Build again? Y or N"
 570 IF INKEY$="y" OR INKEY$="Y" THEN GO TO 1200
 580 IF INKEY$<>"n" AND INKEY$<>"N" THEN GO TO 570
 590 GO TO 1000

 600 REM Topped out
 610 PRINT AT 5,l+INT (w/2); INK 2;"\b";AT 2,7; INK 6;"TOPPED OUT! +";50*w*tower
 620 LET score=score+50*w*tower: LET spares=spares+(spares<3): GO SUB 800
 630 RESTORE 650: FOR i=1 TO 6: READ t,n: BEEP t,n: NEXT i
 640 PAUSE 75: LET tower=tower+1: GO TO 1300
 650 DATA .1,0,.1,4,.1,7,.2,12,.1,7,.4,12

 700 REM The overhang falls until it meets something
 710 PRINT AT y,edge;b$( TO cut)
 720 FOR i=y+1 TO 20
 730 IF ATTR (i,edge)<>71 OR ATTR (i,edge+cut-1)<>71 THEN RETURN
 740 PRINT AT i,edge;w$( TO cut): BEEP .005,30-i: PRINT AT i,edge;b$( TO cut)
 750 NEXT i: RETURN

 800 PRINT AT 0,0; INK 5;"Tower ";tower;TAB 10; INK 7;"Score ";score;TAB 28; INK 6;w$( TO spares);TAB 0: RETURN

1000 REM Title
1010 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
1020 PRINT AT 1,0; INK 6;"   ▌ ▐▝▛▗▀▀▘▌ ▐ ▗▀▀▌▜▘▞▀▀▗▀▀▘"
1021 PRINT INK 6;"   ▙▄▟ ▌▐ ▀▌▙▄▟ ▐▄▄▘▐ ▝▀▚▐▀▘"
1022 PRINT INK 2;"   ▌ ▐▗▙▐▄▄▘▌ ▐ ▐ ▚▖▟▖▄▄▞▐▄▄▖"
1030 PRINT '" Any key lets go of the floor."'" What overhangs is lost."
1040 PRINT ' INK 5;" Dead level earns a bonus, and"'" three in a row a wider floor."'" Reach the sky to top it out."
1050 PRINT AT 13,5; FLASH 1;" Press a key to build "
1060 IF best THEN PRINT AT 15,10; INK 4;"Best ";best
1070 RESTORE 1150: FOR y=17 TO 21: READ a$
1080 FOR x=1 TO 32
1090 IF a$(x)<>" " THEN PRINT AT y,x-1; INK 1; PAPER 6*(RND<.6);a$(x)
1100 NEXT x: IF INKEY$="" THEN NEXT y
1110 IF INKEY$="" THEN GO TO 1110
1120 RANDOMIZE : GO TO 1200
1150 DATA "         ▛▛▛          ▛▛        "
1151 DATA "  ▛▛▛    ▛▛▛   ▛▛▛▛   ▛▛   ▛▛   "
1152 DATA "  ▛▛▛ ▛▛ ▛▛▛   ▛▛▛▛ ▛▛▛▛   ▛▛ ▛▛"
1153 DATA "▛▛▛▛▛ ▛▛ ▛▛▛▛▛ ▛▛▛▛ ▛▛▛▛▛▛▛▛▛ ▛▛"
1154 DATA "▛▛▛▛▛▛▛▛ ▛▛▛▛▛▛▛▛▛▛ ▛▛▛▛▛▛▛▛▛▛▛▛"

1200 REM A new game
1210 LET score=0: LET spares=2: LET tower=1

1300 REM A new site
1310 CLS : FOR i=1 TO 12: PRINT AT 2+RND*8,RND*4+27*(i>6);".": NEXT i
1320 PRINT AT 3,29; INK 6;"\d"
1330 FOR i=0 TO 3: LET x=3*i+21*(i>1): LET y=12+INT (RND*6)
1340 FOR y=y TO 20: PRINT AT y,x; INK 6*(RND<.6); PAPER 1; BRIGHT 0;"\a\a": NEXT y: NEXT i
1350 FOR x=0 TO 24 STEP 8: PRINT AT 21,x; INK 4;"\c\c\c\c\c\c\c\c": NEXT x
1360 LET w=7-INT (tower/2): IF w<3 THEN LET w=3
1370 LET l=16-INT (w/2): LET hue=1+tower-2*INT (tower/2): LET streak=0: LET y=19
1380 PRINT AT 20,l; INK 6; PAPER hue;w$( TO w): GO TO 400

2000 REM Graphics: a window, a flag, the ground and the moon
2010 RESTORE 2040: FOR i=0 TO 31: READ n: POKE USR "a"+i,n: NEXT i
2020 LET w$="\a\a\a\a\a\a\a": LET b$="       "
2030 RETURN
2040 DATA 0,102,102,0,102,102,0,255
2050 DATA 24,30,31,30,24,16,16,56
2060 DATA 255,255,170,85,136,34,0,136
2070 DATA 28,56,112,112,112,120,62,28
