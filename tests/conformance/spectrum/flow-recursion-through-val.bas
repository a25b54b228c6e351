20 DEF FN g(n)=VAL ((CHR$ 168+"g(n-1)+n" AND n>1)+("1" AND n<2))
30 DEF FN h(n)=VAL (("n*"+CHR$ 168+"h(n-1)" AND n>1)+("1" AND n<2))
40 PRINT FN g(5)
50 PRINT FN h(5)
