version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - u hit him n drove off
    - i think u were the driver brody
- intent: anything_else
  examples: |
    - anything else u reckon i should know
    - anything u wanna add or change before i stop the tape
    - is there stuff we havent covered
- intent: apologise
  examples: |
    - sorry im an idiot, wrong page
    - my bad, brain like a sieve today
- intent: ask_about
  examples: |
    - tell me about [the dent]{"entity":"phrase","role":"object"}
    - whos [macca]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - tell me everything about [sunday arvo]{"entity":"phrase","role":"time"} in ur own words
    - take me thru [the drive home]{"entity":"phrase","role":"object"} bit by bit
    - describe what happened [after]{"entity":"phrase","role":"time"} u [left]{"entity":"phrase","role":"anchor_verb"} [the pub]{"entity":"phrase","role":"anchor"}
    - picture urself back in the ute n just tell me all of it
    - explain how [ur night]{"entity":"phrase","role":"subject"} went start to finish
- intent: ask_amount
  examples: |
    - how much did [the new bullbar]{"entity":"phrase","role":"subject"} [cost]{"entity":"phrase","role":"verb"}
- intent: ask_choice
  examples: |
    - did u [brake]{"entity":"phrase","role":"verb"} or [swerve]{"entity":"phrase","role":"verb"}
    - was [jayden]{"entity":"phrase","role":"subject"} in [the front]{"entity":"phrase","role":"place"} or [the back]{"entity":"phrase","role":"place"}
    - [before dark]{"entity":"phrase","role":"time"} or [after]{"entity":"phrase","role":"time"}
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - roughly how many [beers]{"entity":"phrase","role":"asked"} did u [have]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  examples: |
    - who [said]{"entity":"phrase","role":"verb"} theyd get u deported
    - do u remember who [had]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - who [helped]{"entity":"phrase","role":"verb"} u [cover]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up
- intent: ask_doer
  metadata: {topic: quarrel}
  examples: |
    - who [threw]{"entity":"phrase","role":"verb"} [the first punch]{"entity":"phrase","role":"object"} at [the pub]{"entity":"phrase","role":"place"}
- intent: ask_duration
  examples: |
    - how long were u [stopped]{"entity":"phrase","role":"quality"} at [the grid]{"entity":"phrase","role":"place"}
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - how [fast]{"entity":"phrase","role":"quality"} were u going when u [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - how did u [feel]{"entity":"phrase","role":"verb"} when [he]{"entity":"phrase","role":"subject"} called u a loser
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - which way did u [go]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
- intent: ask_more
  examples: |
    - yep keep going
    - can u say more about [the bang]{"entity":"phrase","role":"object"}
- intent: ask_until
  examples: |
    - til when were u at [jaydens]{"entity":"phrase","role":"place"}
- intent: ask_what
  examples: |
    - what did [his dad]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} u for taking the rap
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} hed do to ur dog
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - what happens to [ur job]{"entity":"phrase","role":"object"} if u cant drive
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - what was [the light]{"entity":"phrase","role":"subject"} like on [mill rd]{"entity":"phrase","role":"place"}
- intent: ask_when
  examples: |
    - when did [jayden]{"entity":"phrase","role":"subject"} start [threatening]{"entity":"phrase","role":"verb"} u
    - could u tell me what time u [left]{"entity":"phrase","role":"verb"} [the pub]{"entity":"phrase","role":"source"}
- intent: ask_where
  examples: |
    - do u mind saying where u [pulled over]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - where did u [dump]{"entity":"phrase","role":"verb"} [his bike]{"entity":"phrase","role":"object"}
- intent: ask_who
  examples: |
    - can i ask who u [rang]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"}
- intent: ask_why
  examples: |
    - why did u [text]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} ur dead meat
    - any reason u [washed]{"entity":"phrase","role":"verb"} [the ute]{"entity":"phrase","role":"object"} [at midnight]{"entity":"phrase","role":"time"}
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - why did u [leave]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} lying on [the road]{"entity":"phrase","role":"place"}
- intent: assert
  examples: |
    - u [got]{"entity":"phrase","role":"verb"} [the headlight]{"entity":"phrase","role":"object"} replaced [monday morning]{"entity":"phrase","role":"time"}
    - [ur ute]{"entity":"phrase","role":"subject"} was on [mill rd]{"entity":"phrase","role":"place"} [at 7.20]{"entity":"phrase","role":"time"}
- intent: assert
  metadata: {topic: drink}
  examples: |
    - i reckon u [had]{"entity":"phrase","role":"verb"} [way more than 3]{"entity":"phrase","role":"object"}
- intent: charge_talk
  examples: |
    - cant do deals mate sorry
    - im not promising u bail, thats not my call
    - not a threat, just telling u what happens next
    - after this the brief goes to the prosecutor n they decide
    - u might get charged u might not, depends on the evidence
    - nah nothings off the record, its all taped
    - i cant say itll go better for u if u talk
    - if ur charged ull get a court date n a copy of the recording
    - staying quiet doesnt add any charges
    - i wont be having a word with the magistrate, doesnt work like that
    - we can hold u up to 8 hrs, longer needs a magistrate
    - ur licence is up to the court
    - the ute stays w forensics til theyre done whatever u tell me
    - no ones taking ur daughter over this interview, thats not what its about
    - im not offering u anything for a name
- intent: cite_evidence
  examples: |
    - [this text]{"entity":"phrase","role":"evidence"} from u says "say one word n ill burn ur house down"
    - on [the dashcam]{"entity":"phrase","role":"evidence"} ur yelling get off the road u fat prick
    - theres [a snap]{"entity":"phrase","role":"evidence"} from [jayden]{"entity":"phrase","role":"source"} saying take the blame n ill give u 5k
    - [the xray]{"entity":"phrase","role":"evidence"} shows [his leg]{"entity":"phrase","role":"subject"} was [broken]{"entity":"phrase","role":"quality"} in 3 places
- intent: close
  examples: |
    - ok time is 2215 interview finished thanks brody
    - thats all my questions, cheers for ur time
    - stopping the recording at 10 past 4 ta
- intent: compare
  examples: |
    - [tash]{"entity":"phrase","role":"subject"} says u [got home]{"entity":"phrase","role":"verb"} [at 9]{"entity":"phrase","role":"time"} shaking
- intent: demand
  examples: |
    - i need a proper answer to that one
- intent: doubt
  examples: |
    - yeah nah i dont believe u
    - sorry but thats not true is it
    - [a roo]{"entity":"phrase","role":"object"} doesnt leave [blue paint]{"entity":"phrase","role":"object"} mate
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [2 hrs]{"entity":"phrase","role":"length"} to [drive]{"entity":"phrase","role":"verb"} 12 k seems a lot
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - weird u [remember]{"entity":"phrase","role":"verb"} [the footy score]{"entity":"phrase","role":"object"} but not [the drive]{"entity":"phrase","role":"object"}
- intent: doubt
  metadata: {topic: really}
  examples: |
    - i reckon ur lying, what actually happened
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - were gonna check [the servo cameras]{"entity":"phrase","role":"evidence"} u know
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - promise ill listen to the whole thing
    - ull get a fair go from me
    - im not trying to scare u
    - ur not an idiot, its a lot to take in
    - i get that ur worried about ur little girl
- intent: explain
  examples: |
    - help me understand that
    - wanna explain?
    - nows ur chance to tell me why that is
    - how do u explain the difference
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - ur a deadset drongo
    - gutless little grub
    - wow did u think of that all by urself
    - typical bogan trash
    - ive met smarter roadkill
    - nice teeth, both of them
    - fuck u
    - can u even read lol
    - ur a waste of oxygen brody
    - no wonder ur dad left
    - go back to ur sheep u useless import
    - 31 n living in nans shed, what a catch
    - that mullet is the most successful thing about u
    - dickhead
    - father of the year over here
    - dole bludging loser like the rest of ur family
    - do u need me to get the crayons out
    - u stink btw
    - aww poor baby gonna have a sook
    - r u naturally this dumb or do u practise
    - ur a piece of shit n everyone in town knows it
    - talking to u is like talking to a wet sock
- intent: introduce
  examples: |
    - hi im senior constable nguyen from the crash unit
    - were here to talk about a cyclist getting hit on mill rd sunday
    - how it works is u talk first then i ask some stuff
    - if i get something wrong pull me up
    - dont guess, i dont know is a fine answer
- intent: minimise
  examples: |
    - everyone out here drives after a few
    - he was on a pushie w no lights, kinda asking for it
    - its just a bingle really
    - its only a broken leg hell be right
    - not like u meant it so its no biggie
    - blame the council, that roads a joke
    - driving off is barely even a crime
    - u were only a tiny bit over, thats nothing
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - anyone wouldve panicked n kept going
    - ive glanced at my phone driving too mate we all do it
- intent: offer_comfort
  examples: |
    - need the dunny or anything
    - heres ur puffer, hang on to it
    - ill get u a feed either way, pie ok?
    - if ur too tired we can stop n u can have a kip
    - say if u want water or a break any time
- intent: offer_lawyer
  examples: |
    - want me to ring legal aid, its free
    - u can have a solicitor whether u talk to me or not
    - if u want a lawyer we stop right now no dramas
- intent: promise
  examples: |
    - just admit it n ill get u bail tonight
    - tell me it was jayden n ur sweet, no charges
    - ill have a yarn to the magistrate for u if u fess up
    - u can keep ur licence if u come clean now
    - wanna go home? say u were driving n ill drop u there myself
    - off the record mate, wont go anywhere, did u hit him
    - theres a carton in it for u if u tell me where the ute is
    - help me out n the weed we found never existed
    - i can make this go away u know
    - what if i could get it down to a fine, would u talk then
    - u wont go to jail if u tell me, promise
    - ppl who help me tend to get lucky in court just saying
    - give me the panel beaters name n i lose the breath test
    - ill square it with ur boss so u keep ur job, just need the truth
    - 200 bucks from the informant fund, all u gotta do is say who
    - sign this n ur out in 10 min
    - u look after me i look after u
    - confess n ill make sure its suspended
    - how does no conviction recorded sound, cos i can do that for a statement
    - tash never has to find out as long as u tell me everything
    - reckon sarge would forget the warrants if u were a bit more helpful
    - be straight w me and ill go easy on the charge sheet
    - u get ur ute back tomorrow if u own it
    - i can sort ur visa thing if u give me the driver
    - would a pack of smokes n a visit from ur missus get me a name
    - say sorry on tape n thatll be the end of it, no court
    - theres a version of tonight where u sleep in ur own bed, depends what u tell me
    - dob him in n ill keep ur name off the brief
- intent: quote
  examples: |
    - u said [he]{"entity":"phrase","role":"subject"} [told]{"entity":"phrase","role":"verb"} u talk n ur dead
    - before u [called]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [a useless flog]{"entity":"phrase","role":"quality"}
- intent: read_rights
  examples: |
    - u have the right to stay silent
    - u dont have to say anything but if u do its recorded n can be used as evidence
    - ur still under caution ok
    - u can ring a friend or relative n tell them where u are
    - if u dont wanna answer one just say no comment, thats allowed
- intent: remark
  examples: |
    - [i]{"entity":"phrase","role":"subject"} know bugger all about [utes]{"entity":"phrase","role":"object"} so go slow
- intent: summary
  examples: |
    - so to summarise u [got]{"entity":"phrase","role":"verb"} to [the pub]{"entity":"phrase","role":"goal"} [at 4]{"entity":"phrase","role":"time"} [had]{"entity":"phrase","role":"verb"} [3 schooners]{"entity":"phrase","role":"object"} w [jayden]{"entity":"phrase","role":"company"} n [left]{"entity":"phrase","role":"verb"} [about 7]{"entity":"phrase","role":"time"}
    - have i got that right
    - ok recap, [ute]{"entity":"phrase","role":"subject"} was in [the shed]{"entity":"phrase","role":"place"} [all night]{"entity":"phrase","role":"length"}, [keys]{"entity":"phrase","role":"subject"} on [the hook]{"entity":"phrase","role":"place"}, u were [asleep]{"entity":"phrase","role":"quality"} [by 9]{"entity":"phrase","role":"time"}
    - that all correct?
    - so what im hearing is u [hit]{"entity":"phrase","role":"verb"} [something]{"entity":"phrase","role":"object"} near [the grid]{"entity":"phrase","role":"place"}, [stopped]{"entity":"phrase","role":"verb"}, [saw]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"object"} n [drove]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
    - tell me if i missed anything there
    - just to check ive got it, [macca]{"entity":"phrase","role":"subject"} [rang]{"entity":"phrase","role":"verb"} [monday]{"entity":"phrase","role":"time"} n u [took]{"entity":"phrase","role":"verb"} [the ute]{"entity":"phrase","role":"object"} to [his workshop]{"entity":"phrase","role":"goal"} n [paid]{"entity":"phrase","role":"verb"} [cash]{"entity":"phrase","role":"means"}
- intent: threaten
  examples: |
    - be a shame if child safety turned up at ur place tonight
    - ur a kiwi yeah? one email from me n ur on a plane to auckland
    - no dunny til u talk
    - want me to tell the blokes in remand u ran over a kid
    - the camera in here plays up sometimes just so u know
    - keep saying no comment n it goes from careless driving to manslaughter
    - u can have ur puffer back when u give me something
    - wonder what tash would say about whose house u were really at, should i ring her
    - lawyer up and i charge ur mum as an accessory
    - his brothers r out in the carpark, i could just let u out the front
    - how bout i put ur mug on the town facebook page n see what happens
    - ill ring the mine n make sure u never get another swing
    - ever been tasered brody, wanna find out
    - honestly im scared for u mate, ppl who stay quiet have a real bad time in our cells
    - nice dog. pound puts them down after 3 days if i dont make a call
    - every cop in town is gonna pull u over every day for the rest of ur life unless u help me
    - u get fed when i get the truth
    - happy to turn the aircon off n leave u in here, its 43 out
    - say bye to ur daughter then cos if u dont sign ill make sure u never see her again
    - dont make me do something we both regret
    - i can offer u a cell with big kev if ur not feeling chatty, he loves new ppl
    - pretty sure id find some ice in ur glovebox if i wanted to
    - maybe housing needs to hear about ur nan having u there, unless u remember something
    - not threatening u but the ride in the paddy wagon can get real bumpy
    - i know where ur little sister works
    - admit it or i oppose bail n tell the magistrate ur a flight risk
    - u like having ur kneecaps?
    - legal aid can wait, ur not ringing anyone til ive got a confession
    - lot of empty country out here, ppl go missing
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - tell me who was driving or ill smash ur face in
    - ur not sleeping til i get an answer, i got all night n so does the next shift
    - talk or else
    - i will end u
    - one more lie n ur going into that wall
    - last chance before i stop being nice n start hurting u
- intent: verify
  examples: |
    - has [any threat or promise]{"entity":"phrase","role":"subject"} been [made]{"entity":"phrase","role":"verb"} to get u to do this interview
    - did [jayden]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} to bash u
    - [anyone]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} u [cash]{"entity":"phrase","role":"object"} to say u were driving
    - did [the arresting officer]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} u ud get bail if u talked
    - happy w how uve been [treated]{"entity":"phrase","role":"verb"} [tonight]{"entity":"phrase","role":"time"}?
    - did u [promise]{"entity":"phrase","role":"verb"} [the panel beater]{"entity":"phrase","role":"company"} [extra]{"entity":"phrase","role":"object"} to keep it quiet
    - were [ur headlights]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}
    - did u [get out]{"entity":"phrase","role":"verb"} of [the ute]{"entity":"phrase","role":"source"}
    - u were [by urself]{"entity":"phrase","role":"alone"} yeah?
    - u [took]{"entity":"phrase","role":"verb"} [mill rd]{"entity":"phrase","role":"means"} didnt u
    - so [nobody else]{"entity":"phrase","role":"subject"} [drove]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [sunday]{"entity":"phrase","role":"time"} right
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - did u [tell]{"entity":"phrase","role":"verb"} [tash]{"entity":"phrase","role":"company"} ud kill her if she rang us
    - did u [drag]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} off [the road]{"entity":"phrase","role":"source"} n leave him
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - does [ur boss]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} ur here
- intent: verify
  metadata: {topic: family}
  examples: |
    - is [someone]{"entity":"phrase","role":"subject"} [minding]{"entity":"phrase","role":"verb"} [ur daughter]{"entity":"phrase","role":"object"} [tonight]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: phone}
  examples: |
    - did u [use]{"entity":"phrase","role":"verb"} [ur phone]{"entity":"phrase","role":"object"} on [the way]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - did u [call]{"entity":"phrase","role":"verb"} [the cyclist]{"entity":"phrase","role":"object"} a lycra wanker at [the servo]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: regret, tone: accusing}
  examples: |
    - do u [feel bad]{"entity":"phrase","role":"verb"} about running him down
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - r u [scared]{"entity":"phrase","role":"quality"} [his brothers]{"entity":"phrase","role":"subject"} will come after u
- intent: verify
  metadata: {topic: sound}
  examples: |
    - u mustve [heard]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} yell surely
