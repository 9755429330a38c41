# How people type and how speech recognisers write: the standard word, then its variants.
variants:
  you: u, ya, yu, youu, yuo, yoo, ye, yous, youse, chu
  your: ur, yer, yur, yor
  you are: youre
  you have: youve
  you would: youd
  are: r
  week: wk
  why: y, wy, whyy
  why did: whyd
  what: wat, wut, wot, wht, waht, whta, whut, watt
  what is: whats, wats, wots, wuts
  what did: whatd, watd
  what did you: whatcha, watcha, whaddya, whatchu, wdyd
  what do you mean: wdym
  what were you doing: wyd
  where: wher, whre, wer, whr, ware
  where is: wheres
  where did: whered
  where were you: wya
  when: wen, whn, wehn, whens
  who: whom, hoo, hu, woh
  who is: whos
  who did: whod
  how: hw, hou, hwo
  how is: hows
  how did: howd
  which: wich, whch, witch
  with: w, wit, wiv, wth, wif, wid
  about: abt, bout, abut
  because: cos, cuz, coz, bc, cause, cus
  before: b4, befor, bfr
  after: aftr, afta
  by the way: btw
  girlfriend: gf
  boyfriend: bf
  between: btwn, betwen
  from: frm
  the: teh, da, th, tha
  that: dat, tht, taht
  that is: thats
  this: dis
  there: ther, thr, dere
  then: thn, den
  them: em
  him: hm
  he is: hes
  she is: shes
  i am: im
  i have: ive
  was: wuz, woz, ws
  were: wre
  did: dd
  did you: didja, didya, dya
  did not: didnt, dint
  do not: dont, dunno
  does not: doesnt
  was not: wasnt
  were not: werent
  is not: isnt, aint
  are not: arent
  have not: havent
  had not: hadnt
  can not: cant, cannot
  will not: wont
  would not: wouldnt
  could not: couldnt
  let us: lets
  let me: lemme
  give me: gimme
  going to: gonna
  want to: wanna
  got to: gotta
  trying to: tryna
  out of: outta
  kind of: kinda, sorta
  something: smth, sth, smthn, somethin, sumthing, summat
  anything: anythin, anyting, owt
  anyone: anybody, ne1
  someone: somebody, sm1
  nobody: noone
  people: ppl
  please: pls, plz
  meant: ment, mnt
  sorry: sry, soz, srry
  right: rite, rt
  message: msg
  messaged: msgd
  text: txt
  texted: txted, txtd
  tomorrow: tmrw, tmr
  okay: okey, oki
  around: arnd
  hello: helo, gday, hiya, heya, howdy
  money: mony
  4th: forth
  thanks: thx, thnx, ty, tks
  really: rly, rlly
  though: tho
  night: nite
  tonight: tonite
  yesterday: yday, yest, ystrdy
  morning: morn, mornin
  afternoon: arvo
  evening: evenin
  minutes: mins, min, minute
  hours: hrs, hr, ours
  until: till, til, untill
  through: thru
  and: n, nd
  at: "@"
  number: num, nr
  know: kno, knw
  doing: doin
  going: goin
  oclock: o'clock
  monday: mon
  tuesday: tue, tues, teusday
  wednesday: wed, weds, wensday, wendsday
  thursday: thu, thur, thurs
  friday: fri
  january: jan
  february: feb
  april: apr
  august: aug
  september: sep, sept
  october: oct
  november: nov
  december: dec
  neighbour: neighbor
  neighbours: neighbors
  centre: center
  jewelry: jewellery
  theatre: theater
  harbour: harbor

# Words that sound alike. One is read as another only when the case has no use for it.
homophones: >-
  steal steel, stole stall, sell cell, sale sail, meet meat, wait weight, rode road, break brake,
  where wear, new knew, night knight, hour our, week weak, morning mourning, mall maul, piece peace,
  plane plain, mail male, write rite, see sea, seen scene, pier peer, safe save, cash cache,
  sold soled, boat bought, fourth forth, alley ally, check cheque, horse hoarse, cellar seller,
  buyer byre, ferry fairy, bury berry, dye die, mist missed, guest guessed, steak stake, hide hyde, threw through, made maid, sent cent, flour flower, hire higher, pain pane, whose who's

# Forms that the inflection library gets wrong for our use.
forms:
  be VBD: was
  travel VBD: travelled
  travel VBG: travelling
  lie VBD: lied
  hang VBD: hung
  wake VBD: woke
  bear VBN: borne
  get VBN: got

numbers: >-
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
ordinals: >-
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
  thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth
scales: {hundred: 100, thousand: 1000, grand: 1000, k: 1000, million: 1000000}
