10 DEF FN a$(x)=STR$ x
20 DEF FN b$(x)="<"+STR$ x+">"
30 PRINT "2"+FN a$(.5)
40 PRINT "2"+FN a$(5)
50 PRINT FN b$(.5)
60 PRINT FN b$(1.5)
