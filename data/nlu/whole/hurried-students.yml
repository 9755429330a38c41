version: "3.1"
nlu:
- intent: accuse
  examples: |
    - it was u wasnt it
    - im putting it to u that it was u
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - tbh i think u took it
    - i reckon u made that company up n paid urself
    - u knew they were fake n u sold them anyway
- intent: acknowledge
  examples: |
    - kk hang on im typing this w one thumb
    - mm ok gotcha
- intent: anything_else
  examples: |
    - wat else shud i know
    - if theres anything ive not asked that i shudve nows a good time
    - anything u wanna get down before we finish
    - is there a bit of this im missing
    - owt else
    - wat havent i asked u that matters
    - last bit is urs, add whatever u want
    - anything at all u think i oughta no
    - have i got everything or is there more
    - before i switch off wat else do u want me to know
- intent: apologise
  examples: |
    - soz that was 2 questions
    - ok that was out of order my bad
    - sorry im firing these at u way to fast
    - oops cut u off there sorry
    - sorry that came out way harsher than i ment
    - mb i asked u that already
- intent: ask_account
  examples: |
    - id like ur side of it before i say anything else
    - just gimme as full a picture of [friday]{"entity":"phrase","role":"time"} as u can even the boring bits
    - how did u spend [the day]{"entity":"phrase","role":"time"}
    - take me thru [tues]{"entity":"phrase","role":"time"} in ur own words i wont butt in
    - id rather hear it from u than from a spreadsheet so start wherever
    - tell me how [ur saturday]{"entity":"phrase","role":"time"} went start to finish
    - i wanna understand [that night]{"entity":"phrase","role":"time"} from ur end
    - paint me a picture of [monday]{"entity":"phrase","role":"time"}, as much as u remember
    - the floors urs, tell me the whole thing how u saw it
    - wud be good to hear wat [ur thursday]{"entity":"phrase","role":"time"} looked like
    - id like to get ur whole shift down, big or small
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - how much did u [get]{"entity":"phrase","role":"verb"} for [each one]{"entity":"phrase","role":"object"}
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - how many [fakes]{"entity":"phrase","role":"asked"} did u [print]{"entity":"phrase","role":"verb"} in the end
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"} [the trolley key]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - howd u [get]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} past [the barriers]{"entity":"phrase","role":"place"}
    - how [fast]{"entity":"phrase","role":"quality"} were u [going]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} u [hit]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - how did [he]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - how did u [cut]{"entity":"phrase","role":"verb"} [ur hand]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - how did u [meet]{"entity":"phrase","role":"verb"} [this kai guy]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - how does [a payment]{"entity":"phrase","role":"subject"} normally get [signed off]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - how r [things]{"entity":"phrase","role":"object"} w u and [mr doyle]{"entity":"phrase","role":"company"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - howd u [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
- intent: ask_more
  examples: |
    - ok keep going ur doing fine
- intent: ask_until
  examples: |
    - how late did u [stay]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - which [one]{"entity":"phrase","role":"asked"} did u [take]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - wat do u actually [do]{"entity":"phrase","role":"verb"} on [the help desk]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - wat do u make of [ben]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - wat did u [spend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on
- intent: ask_when
  examples: |
    - wat time did u [lock up]{"entity":"phrase","role":"verb"}
    - when did u [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_when
  metadata: {topic: decision, tone: accusing}
  examples: |
    - when did u [first]{"entity":"phrase","role":"pick"} [decide]{"entity":"phrase","role":"verb"} to dip into it
- intent: ask_where
  examples: |
    - where did u [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} u [shut]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - where did u [stash]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} after
    - where were u [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} u [lit]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}
    - where did u [dump]{"entity":"phrase","role":"verb"} [the locks]{"entity":"phrase","role":"object"} afterwards
- intent: ask_where
  metadata: {topic: origin, tone: accusing}
  examples: |
    - whered u [get]{"entity":"phrase","role":"verb"} [the brick]{"entity":"phrase","role":"object"} u threw
- intent: ask_who
  examples: |
    - n who was w u
- intent: ask_who
  metadata: {topic: reported, tone: accusing}
  examples: |
    - who did u [tell]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} u [did]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}
- intent: ask_why
  examples: |
    - wat do u [need]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} for
- intent: ask_why
  metadata: {topic: selection, tone: accusing}
  examples: |
    - why did u [pick]{"entity":"phrase","role":"verb"} [his freezer]{"entity":"phrase","role":"object"}
- intent: bait
  metadata: {topic: warning}
  examples: |
    - am i gonna find anything on [ur marketplace]{"entity":"phrase","role":"evidence"}
- intent: catch_slip
  examples: |
    - wait i never said it was [the back plug]{"entity":"phrase","role":"object"}
- intent: charge_talk
  examples: |
    - ur asking if u pay it back will i drop it and no i cant do that
    - i dont do deals, not for u not for anyone, its literally not up to me
    - wat happens is i write it up n the cps decide
    - ull get to read it all back n u only sign if its right
    - u want me to say u wont go to prison n i honestly cant say that
    - id be lying if i told u either way cos thats a court thing
    - im gonna check the garage cctv after this n then talk to ur sister again
    - ull get a letter in a couple weeks saying wats been decided
    - so ur saying ull give me a name if i let u off
    - yeh no i cant trade u anything for a name, if u tell me its cos u chose to
    - my sarge looks at the file next n she decides if it goes further
    - u can ask for a copy of the recording, theres a form ill give u
    - ur not under arrest n u can leave whenever
    - keep it from ur husband? i cant promise that sorry
    - i cant tell u itll go easier if u admit it either, im not allowed n i dont know that
    - well be asking the bank for the full statements which takes like a week
    - will u keep ur licence if u cough to it, mate i cant answer that
    - thats the magistrates call n i get zero say
    - the vans going to forensics tmrw n ull get a receipt for it
    - u keep asking me to guarantee u wont get kicked off the course
    - i cant guarantee anything, the uni has its own process n i wont pretend i can sway it
    - nothing u say here buys u anything from me n i want u to no that upfront
    - ill type up a statement n u can cross out anything thats wrong before u sign
    - im not threatening u im just telling u the next step is we check the footage
    - u might be charged u might not, nothings decided
    - cant we sort it between us? no we cant thats not how it works
    - u said promise me its only a caution n im not gonna promise u that
    - refunding ppl is up to u but i cant say itll change anything
    - well look at ur phone n ull be told in writing when u can have it back
    - wats in it for u? nothing, i got nothing to offer n i wudnt if i did
    - if u do get charged ull be given a sheet w a court date on
    - ill be running the frame numbers this afternoon either way
    - ur asking me to leave ur manager out of it if u talk n the answers no
    - i wont make u a promise i cant keep, a prosecutor reads this n they decide not me
    - ur solicitor gets sent a copy of everything
- intent: chat
  examples: |
    - is it still chucking it down out there i forgot my coat
    - lol do ppl still ask u how to print
    - u watch the match last nite
    - random but wats the best thing on ur menu
    - im living off pot noodles atm
    - is that a leeds scarf lol unlucky
- intent: cite_evidence
  examples: |
    - [ur fob]{"entity":"phrase","role":"evidence"} opened [the office]{"entity":"phrase","role":"object"} [at 1.40]{"entity":"phrase","role":"time"}
    - but [this pic]{"entity":"phrase","role":"evidence"} has u in [the basement]{"entity":"phrase","role":"place"} [at 6]{"entity":"phrase","role":"time"}
    - [the invoice]{"entity":"phrase","role":"evidence"} is from a company that doesnt exist
    - [a doorbell cam]{"entity":"phrase","role":"evidence"} got [ur moped]{"entity":"phrase","role":"object"} outside [at 2]{"entity":"phrase","role":"time"}
    - [the payments]{"entity":"phrase","role":"evidence"} all went to [ur monzo]{"entity":"phrase","role":"goal"}
    - [the pawn shop ticket]{"entity":"phrase","role":"evidence"} has [ur name]{"entity":"phrase","role":"object"} on
- intent: close
  examples: |
    - ok thats us done for today
    - im stopping the tape its 3.15
    - aight were done
    - well leave it there, ill walk u down
    - interview over at 11.52
    - thats everything from me, get home safe
    - ok ending it there
    - were finished, someone will bring ur bag
    - right thatll do, tape off
    - thats the end of the interview, mind the step on ur way out
- intent: compare
  examples: |
    - [ur sister]{"entity":"phrase","role":"subject"} says u [went out]{"entity":"phrase","role":"verb"} [at 9]{"entity":"phrase","role":"time"}
    - [ur mate jord]{"entity":"phrase","role":"subject"} reckons u [drove]{"entity":"phrase","role":"verb"}
    - [ur flatmate]{"entity":"phrase","role":"subject"} says u [came in]{"entity":"phrase","role":"verb"} [at 4]{"entity":"phrase","role":"time"}
- intent: demand
  examples: |
    - cmon just own up
    - dev i havent got all day just answer it
    - oh my days just admit it
    - weve been round this 4 times gimme a straight answer
    - stop dodging n tell me the truth
    - just say it marco
    - ugh come on own it so we can both get on
    - pls just be honest n admit it
- intent: doubt
  examples: |
    - so the one night ur on keys the camera dies, v convenient
    - ngl everyone who sits in that chair says they went straight home
    - funny how ppls memory always goes right at the good bit
    - im not being rude i just dont buy it
    - its always a admin error isnt it
    - receipts have a habit of vanishing when we ask for em
    - nicked vans dont usually park themselves back on the drive
    - lucky guess, course it was
    - in my experiance ppl dont go back at midnight for a charger
    - its always a tin of tomatoes
    - theres always some guy w no surname
    - 5 bikes all off a mate, handy that
    - nobody ever keeps the messages do they
    - a gift that no one else heard abt, hmm
    - ppl tend to remember its a present right after we find the ticket
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - n it got nicked that exact night, wat r the odds
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [a jog]{"entity":"phrase","role":"object"}, in [crocs]{"entity":"phrase","role":"means"}, sure
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - u look shattered mate
    - hey nobody thinks ur stupid ok
    - i can see ur getting upset n thats fair its alot
    - i no money stuff is horrible to talk abt w a stranger
    - no ones calling u a bad person
    - ur hands r shaking, take ur time
    - sounds like its been a rly rough year
    - u look like u havent slept in days
    - i get ur angry, id hate being sat there too
    - loads of smart ppl get confused in here, no one thinks ur thick
    - uve gone rly quiet, i can tell this is getting to u
    - 12 hr nights sound brutal no wonder ur tired
- intent: explain
  examples: |
    - u cant be in bed and in the office so pls explain
    - wat wud u like to say abt that
    - they cant both be true so help me out here
    - id love to hear ur explanation for that one
    - over to u on that one
    - go on then im listening, make it add up
    - heres ur chance to tell me why that is
    - so wat do u say to that
    - ur story n his dont fit so talk me thru why
    - i expect ull want to respond to that
- intent: greet
  examples: |
    - hiya callum sorry ur been sat here ages
    - hey maya u alright
    - yo dev hows it going
    - morning mrs lowe ty for coming in
    - alright tyler
    - hi priya hope they got u some lunch
    - evening marco
    - hey ellie come sit down
    - sup owen
    - hello mr abbas hope the bus wasnt awful
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - wow 3 yrs of uni n thats the best u came up with, money well spent
    - aww do u need me to say it slower, shall i get the crayons
    - proper criminal mastermind u, wore ur own lanyard n everything
    - no wonder ur resitting first year lmao
    - bless, adding up is hard isnt it
    - did u get ur licence out a cereal box genius
    - future doctor everyone, cant even lie properly
    - oh here come the tears, someone get her a oscar
    - stick to chips mate thinking clearly aint ur thing
    - omg ur actually so dense its impressive
    - cool story did ur mum help u write it
    - ur a waste of a student loan
    - robbing grandads wow ur family must be sooo proud
    - ill use small words so u can keep up yeh
- intent: introduce
  examples: |
    - im dc patel n im the one looking into the student union safe
    - shud take like 20 mins tops, maybe longer if theres loads to get thru
    - im jess, im a detective here n my job is just to find out wat happened at the allotments
    - im gonna ask stuff n take notes so dont worry if i go quiet for a sec
    - names sam okoro im w the burglary team
    - this is just a interview to get ur version, half hour ish
    - im pc hannah reid from the fraud bit upstairs
    - ill try keep it under an hour cos i no uve got work
    - dc novak, thats my colleague on the laptop hes just doing notes
    - plan is i ask abt saturday then u add whatever u like then were done
    - im alex n im the officer on the lab thing
    - wont keep u long i only have like ten questions
    - im ds kelly, i got given the takeaway case this morning so bare with me
    - were being recorded n itll be abt 40 mins
    - so im tom, im investigating the festival tickets n i havent met u before today
    - if i talk to fast just tell me, we shud be out by 4
    - dc farah here, im covering for the officer u spoke to last wk
    - its only a follow up so 15 mins hopefully
    - my names niamh n im a trainee detective on the care home case
    - im here to listen mainly, it takes as long as it takes but prob an hour
- intent: minimise
  examples: |
    - tbf it was a manky old shed u basically did him a favour
    - its a bus shelter bro literally no one cares
    - its just rich kids festival money its barely even a crime
    - everyones nicked a bike at some point its no big deal
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - honestly its just borrowing, every treasurer does it
    - he nicked ur idea first so anyone wudve done the same
- intent: offer_comfort
  examples: |
    - we can stop for 5 if u want, no biggie
    - theres tissues by ur elbow help urself
    - u want water or smth its boiling in here
    - shall we have 10 mins n a cuppa
    - do u need the loo or some air before the last bit
    - we can pause, theres a vending machine if ur hungry
    - say if u need a break at any point i mean it
- intent: offer_lawyer
  examples: |
    - u can have a solicitor btw its free
    - sure u dont want the duty solicitor
    - we can wait for a lawyer if ud rather
- intent: promise
  examples: |
    - like if the 900 was to turn up in my pigeonhole id have no reason to mention u
    - just say it was u n ill make sure ur home for tea
    - gimme the buyer n ur name kinda falls off the paperwork
    - if u told me now i cant see why the club wud ever need to hear abt it
    - say u were driving n ill forget to write down the pints
    - me n the dean go way back so a lil honesty now n ur funding stays put
    - help me out n that moped insurance thing goes away
    - ppl who r straight w me tend to find bail isnt a problem
    - if everyone got refunded by friday i might just lose this file
    - tell me where they r n u walk out w a warning, my word
    - were it to pop back in his drawer tonite i doubt id need to look any further
    - sign this n ill see u keep ur job
- intent: quote
  examples: |
    - earlier u said u [never]{"entity":"phrase","role":"negation"} [went]{"entity":"phrase","role":"verb"} [downstairs]{"entity":"phrase","role":"goal"}
- intent: read_rights
  examples: |
    - u dont have to say anything but it may harm ur defence if u dont mention somthing u later rely on in court
    - that all make sense yeh?
    - u can stay silent if u want but whatever u do say can be used as evidence
    - ok to go on?
    - ur under caution which means u dont have to answer but a court can hear wat u say
    - is that clear or want me to go thru it agen
    - gotta do the caution first, u dont have to say anything n anything u do say may be given in evidence
    - u with me so far?
    - ur allowed to say no comment to any of it
    - but if u bring something up in court u didnt say today they might wonder why
    - can u tell me back wat that means so i no u got it
    - same caution as this morning still counts ok
    - happy to carry on?
    - u got the right to not answer n that goes for every question
    - all good w that?
    - anything u tell me gets written down n could be used in court
    - do u get that bit
    - reminder u still dont have to say anything n its still all evidence
    - we ok to start
    - ur not obliged to say anything unless u want to
    - just say yes for the tape if u understood
- intent: remark
  examples: |
    - ok so basically [900 quid]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} from [the safe]{"entity":"phrase","role":"source"} [on friday]{"entity":"phrase","role":"time"}
    - nobody got hurt or anything, the place was empty
    - so [the shed]{"entity":"phrase","role":"subject"} [burnt down]{"entity":"phrase","role":"verb"} [sunday night]{"entity":"phrase","role":"time"}
    - no one was injured thank god n the chickens got out
    - right lets move to [the evening]{"entity":"phrase","role":"time"}
    - [12 laptops]{"entity":"phrase","role":"subject"} [went missing]{"entity":"phrase","role":"verb"} from [the library]{"entity":"phrase","role":"source"} [over reading week]{"entity":"phrase","role":"time"}
    - the cleaner had a fright but shes fine
    - its abt [the netball club account]{"entity":"phrase","role":"object"}
    - [the bank]{"entity":"phrase","role":"subject"} [flagged]{"entity":"phrase","role":"verb"} [6 transfers]{"entity":"phrase","role":"object"} [in march]{"entity":"phrase","role":"time"}
    - ok parking that, onto [the kit order]{"entity":"phrase","role":"object"}
    - so [a van]{"entity":"phrase","role":"subject"} [hit]{"entity":"phrase","role":"verb"} [the bus shelter]{"entity":"phrase","role":"object"} on [mill road]{"entity":"phrase","role":"place"} n drove off
    - nobody was in it so nobody got hurt
    - theres glass everywhere n the council r fuming
    - [someone]{"entity":"phrase","role":"subject"} [unplugged]{"entity":"phrase","role":"verb"} [the sample freezer]{"entity":"phrase","role":"object"} [weds night]{"entity":"phrase","role":"time"}
    - nothing dangerous got out n no ones ill
    - [ben]{"entity":"phrase","role":"subject"} [lost]{"entity":"phrase","role":"verb"} [2 years of work]{"entity":"phrase","role":"object"} tho
    - im gonna jump back to [the sign in sheet]{"entity":"phrase","role":"object"} for a sec
    - [the window]{"entity":"phrase","role":"subject"} at [golden fry]{"entity":"phrase","role":"place"} got [smashed]{"entity":"phrase","role":"verb"} [monday]{"entity":"phrase","role":"time"}
    - the family upstairs r all ok
    - [30 ppl]{"entity":"phrase","role":"subject"} [paid]{"entity":"phrase","role":"verb"} for [tickets]{"entity":"phrase","role":"object"} that didnt scan
    - they all got home safe just skint
    - ill come to [the insta account]{"entity":"phrase","role":"object"} in a min
    - so this is abt [the bikes]{"entity":"phrase","role":"object"} from [the halls rack]{"entity":"phrase","role":"source"}
    - the porter wasnt hurt btw he just tripped
    - [a residents watch]{"entity":"phrase","role":"subject"} [disappeared]{"entity":"phrase","role":"verb"} [on the 9th]{"entity":"phrase","role":"time"}
    - hes upset but hes not been harmed
    - first the rota then the room then ill let u ask me stuff
- intent: thank
  examples: |
    - cheers
    - ty for sticking w it
- intent: threaten
  examples: |
    - be a shame if ur tutor got a call abt this right before finals just cos u wouldnt talk
    - ur on a student visa right, one email from me n thats gone so think hard
    - or i can come arrest u at the school gates at pickup, ur call hun
    - maybe i go thru ur dads garage every week til one of u remembers
    - wonder how ur parents wud take it if i rang em tonite, unless u got smth to tell me
    - hygiene inspectors could start popping in alot if u stay quiet, just saying
    - i could always give those 30 ppl ur address n let them ask u
    - ur brothers on licence aint he, wud hate for him to get dragged back in cos u went shy
    - sign it or ill make sure no care home in the country touches u
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - keep this up n ill get social services round for ur little boy
    - the camera in the cells is broke btw n im losing my patience
    - say no comment 1 more time n see wat happens to ur other hand
    - talk or ur in a cell all weekend w no food
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - did u [hang around]{"entity":"phrase","role":"verb"} to watch it go up
    - did u [bin]{"entity":"phrase","role":"verb"} [the bumper]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} u [rang]{"entity":"phrase","role":"anchor_verb"} us
    - were u gonna [delete]{"entity":"phrase","role":"verb"} [the account]{"entity":"phrase","role":"object"} once ud cashed out
    - was [he]{"entity":"phrase","role":"subject"} [asleep]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} u [slipped]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"} off him
- intent: verify
  metadata: {topic: access}
  examples: |
    - u [own]{"entity":"phrase","role":"verb"} [bolt cutters]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - u [have]{"entity":"phrase","role":"verb"} [a few]{"entity":"phrase","role":"object"} at [the pub]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: money}
  examples: |
    - u been [behind]{"entity":"phrase","role":"quality"} on [rent]{"entity":"phrase","role":"object"} or anything
- intent: verify
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - did u [wear]{"entity":"phrase","role":"verb"} [gloves]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} u [pulled]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - did u 2 [fall out]{"entity":"phrase","role":"verb"} over [the hose]{"entity":"phrase","role":"reason"}
- intent: which_is_it
  examples: |
    - first u lost [the card]{"entity":"phrase","role":"object"} now u lent it to him, which one
