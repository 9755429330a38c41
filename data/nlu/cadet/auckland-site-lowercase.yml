version: "3.1"
nlu:
- intent: accuse
  examples: |
    - was it u that broke in
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - i reckon u did the container
    - u stole them tane
- intent: anything_else
  examples: |
    - anything ive missed before we finish
- intent: ask_about
  examples: |
    - tell me bout [jono]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - run me thru [saturday night]{"entity":"phrase","role":"time"}
    - describe what u [saw]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} u [got]{"entity":"phrase","role":"anchor_verb"} to [the gate]{"entity":"phrase","role":"anchor"}
    - explain ur part in [locking up]{"entity":"phrase","role":"verb"} [friday]{"entity":"phrase","role":"time"}
    - tell me the whole thing even the boring bits
    - take it from [knock off]{"entity":"phrase","role":"time"} and just keep going
- intent: ask_amount
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - how much did u [get]{"entity":"phrase","role":"verb"} for [the stolen gear]{"entity":"phrase","role":"object"}
- intent: ask_choice
  examples: |
    - [front gate]{"entity":"phrase","role":"place"} or [the side one]{"entity":"phrase","role":"place"}
    - were u [driving]{"entity":"phrase","role":"verb"} or was [jono]{"entity":"phrase","role":"subject"}
- intent: ask_choice
  metadata: {tone: accusing}
  examples: |
    - did u [flog]{"entity":"phrase","role":"verb"} [the gear]{"entity":"phrase","role":"object"} on [marketplace]{"entity":"phrase","role":"place"} or to [a mate]{"entity":"phrase","role":"company"}
- intent: ask_choice
  metadata: {topic: drink}
  examples: |
    - were u [drunk]{"entity":"phrase","role":"quality"} or [sober]{"entity":"phrase","role":"quality"}
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - how many [other sites]{"entity":"phrase","role":"asked"} have u [hit]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - dyou mind telling me who [else]{"entity":"phrase","role":"excluded"} [knows]{"entity":"phrase","role":"verb"} [the gate code]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - who was [ur lookout]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - who do u think [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - how long left on [ur apprenticeship]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - how did u [break]{"entity":"phrase","role":"verb"} into [the container]{"entity":"phrase","role":"goal"}
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - howd u [hurt]{"entity":"phrase","role":"verb"} [ur hand]{"entity":"phrase","role":"object"}
- intent: ask_more
  examples: |
    - yep keep going
- intent: ask_what
  examples: |
    - what was [the deal]{"entity":"phrase","role":"subject"} between u and [jono]{"entity":"phrase","role":"company"}
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - how old r [ur kids]{"entity":"phrase","role":"subject"}
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - could u tell me what was in [the trailer]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} would happen if u didnt pay
- intent: ask_what
  metadata: {topic: fate, tone: accusing}
  examples: |
    - what did u [do]{"entity":"phrase","role":"verb"} w [the padlock]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} u [cut]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what do u reckon of [dave]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - what should [the person who did it]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - what [names]{"entity":"phrase","role":"asked"} did [the foreman]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"} u
- intent: ask_when
  examples: |
    - any idea what time u [got]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
- intent: ask_where
  metadata: {topic: fate, tone: accusing}
  examples: |
    - where did u [stash]{"entity":"phrase","role":"verb"} [the tools]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - just wondering where u [got]{"entity":"phrase","role":"verb"} [the grinder]{"entity":"phrase","role":"object"}
- intent: ask_who
  metadata: {topic: family}
  examples: |
    - who [lives]{"entity":"phrase","role":"verb"} at [ur mums]{"entity":"phrase","role":"place"}
- intent: ask_who
  metadata: {topic: money}
  examples: |
    - who do u [owe]{"entity":"phrase","role":"verb"} [money]{"entity":"phrase","role":"object"} to
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - can i ask who u [rang]{"entity":"phrase","role":"verb"} [at 1.40]{"entity":"phrase","role":"time"}
- intent: ask_why
  examples: |
    - mind if i ask why u [went back]{"entity":"phrase","role":"verb"}
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - why did u [rip off]{"entity":"phrase","role":"verb"} [ur own crew]{"entity":"phrase","role":"object"}
- intent: assert
  examples: |
    - u were [last]{"entity":"phrase","role":"pick"} to [leave]{"entity":"phrase","role":"verb"} eh?
    - so u [drove]{"entity":"phrase","role":"verb"} past [the site]{"entity":"phrase","role":"place"}?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - u [cut]{"entity":"phrase","role":"verb"} [the padlock]{"entity":"phrase","role":"object"} didnt u?
- intent: assert
  metadata: {topic: car}
  examples: |
    - [the white hilux]{"entity":"phrase","role":"subject"} is urs yeah?
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - u must have [known]{"entity":"phrase","role":"verb"} [the new gear]{"entity":"phrase","role":"subject"} was in [there]{"entity":"phrase","role":"place"} surely?
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - u were [mad]{"entity":"phrase","role":"quality"} at [dave]{"entity":"phrase","role":"company"} werent u?
- intent: assert
  metadata: {topic: security}
  examples: |
    - [the camera]{"entity":"phrase","role":"subject"} was [already broken]{"entity":"phrase","role":"quality"} right?
- intent: catch_slip
  examples: |
    - i never said it was [the blue container]{"entity":"phrase","role":"object"}
- intent: charge_talk
  examples: |
    - cant make u any promises sorry
    - nah no deals, thats not how it works
    - im not trying to scare u or threaten u
    - diversion is up to the prosecutor not me
    - giving me a name wont get u home any faster
    - next step is my sergeant reads the file and decides on charges
    - burglary can carry prison time, sentencing is for a judge
    - theres no off the record w me
    - even if the tools come back i cant say thats the end of it
    - ur partners visa has nothing to do w this and i wont be using it
    - if ur charged u'll get a court date and a copy of everything
    - i dont know if u keep ur job, i cant influence that
- intent: cite_evidence
  examples: |
    - [the servo camera]{"entity":"phrase","role":"evidence"} has [ur ute]{"entity":"phrase","role":"object"} at [westgate]{"entity":"phrase","role":"place"} [at 2.10]{"entity":"phrase","role":"time"}
- intent: close
  examples: |
    - interview ended 9.47pm
    - sweet thats us, cheers for coming in
    - ill give u a bell if i need anything else
    - thanks tane, stopping the video now at 2115
- intent: demand
  examples: |
    - just be straight w me
    - tell me the truth tane
    - if it was u then say so
    - cmon i need a proper answer
- intent: doubt
  examples: |
    - yeah nah i dont buy that
    - thats not true and i think u know it
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - doesnt look great tho does it
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [fishing]{"entity":"phrase","role":"verb"} [at 2am]{"entity":"phrase","role":"time"} in [a storm]{"entity":"phrase","role":"place"}?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - how do u [forget]{"entity":"phrase","role":"verb"} [a whole night]{"entity":"phrase","role":"object"}
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - we're gonna check that
    - ill be asking [ur brother]{"entity":"phrase","role":"company"} the same thing
    - if i pull [the motorway cameras]{"entity":"phrase","role":"evidence"} am i gonna find anything
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - sounds like a rough few months
    - i get that ur scared of losing the kids
    - no rush mate
    - that sucks, nobody should get talked to like that at work
    - yeah its a lot, i know
- intent: explain
  examples: |
    - help me out here, how does that work
    - wanna explain that
    - theres maybe a good reason, whats urs
    - so whats the story there
- intent: explain
  metadata: {topic: really}
  examples: |
    - where were u really tho
- intent: hypothetical
  examples: |
    - if [someone]{"entity":"phrase","role":"subject"} wanted to [sell]{"entity":"phrase","role":"verb"} [a laser level]{"entity":"phrase","role":"object"} round here where would they go
    - what would u do if [ur own tools]{"entity":"phrase","role":"subject"} got [nicked]{"entity":"phrase","role":"verb"}
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - all good if we look in [ur garage]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - what if [the guard]{"entity":"phrase","role":"subject"} had [come round]{"entity":"phrase","role":"verb"} early
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - not the sharpest tool on site r u
    - answer the question dropkick
    - lol ok genius
    - 26 and still an apprentice, thats just sad
    - did a brick land on ur head as a kid
    - u couldnt organise a sausage sizzle
    - wow a whole sentence, well done
    - ur a bludger and everyone knows it
    - thick as two planks
    - hurry up muppet
    - ive seen road cones w more going on upstairs
    - aww does bubba need a tissue
    - dad of the year right here
    - what an egg
    - can u even spell ur own name
    - u stink btw
    - cut the crap u lowlife
    - ur kids deserve better than u
    - carrying buckets is about ur limit eh
    - talking to u is making me dumber
    - gutless little rat
    - slow clap for the worlds worst liar
    - no wonder nobody wants u on their crew
    - use ur one brain cell
    - oh look it talks
- intent: introduce
  examples: |
    - kia ora tane im constable reid
    - wanna ask u about a break in at the hobsonville site
    - just here to get ur version of things
    - heads up this is all on video
    - how it works is i ask, u answer in ur own words, and no guessing
    - hi im sam from the tactical crime unit
    - reason ur here is some tools went missing over the weekend
- intent: minimise
  examples: |
    - its just some drills mate not a murder
    - insurance covers it anyway so no ones out of pocket
    - stuff walks off every site in the country
    - honestly its no biggie
    - w a padlock that rubbish they were asking for it
    - u were prob gonna bring them back anyway
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - dave owed u wages, u were only evening it up
    - u had a dumb five minutes, we all do
- intent: offer_comfort
  examples: |
    - need a feed or a drink or anything
    - yell out if u want a break
    - u can ring ur partner first if shes gonna worry
    - that hand looks sore, want someone to look at it
- intent: offer_lawyer
  examples: |
    - i can get u a free lawyer on the phone if u want
- intent: promise
  examples: |
    - just say it was u and ill sort the rest
    - tools come back tonight n nobody asks any questions
    - i can get u diversion easy if u fess up
    - ur boss doesnt need to find out
    - goes way better for u if u talk now trust me
    - gimme the buyer and ur just a witness
    - u could be home in an hour, all it takes is a yes
    - ill look after u if u look after me
    - that weed in ur ute, i never saw it, as long as ur helpful
    - tell me n ill have a word w dave about keeping u on
    - no conviction, no record, just tell me how u got in
    - this stays off the books ok just between us
    - theres a feed and a smoke in it for u if u start talking
    - i know the prosecutor, i can get it knocked down
    - pay dave for the laser and we call it square
    - help me n the visa thing wont be an issue
    - ur not gonna get in trouble if u admit it promise
    - first one to talk walks
    - we can make a deal here
    - say sorry on paper and it all goes away
    - i could lose this footage pretty easily for a mate
    - want ur licence back? i can arrange that if u give me a name
    - ill make it worth it for u
    - own it now and its community work tops, guaranteed
    - ur brother gets left alone if u put ur hand up
    - i can be really generous when ppl are honest w me
    - one name n we forget u were ever here
    - cough to the one container and ill drop the other two
- intent: read_rights
  examples: |
    - u have the right to remain silent and to talk to a lawyer in private
    - do u understand
    - anything u say gets recorded and may be given in evidence
    - all that about ur rights make sense?
    - u dont have to answer if u dont want to
- intent: summary
  examples: |
    - so to sum up u [knocked off]{"entity":"phrase","role":"verb"} [at 4]{"entity":"phrase","role":"time"} n [went]{"entity":"phrase","role":"verb"} to [the pub]{"entity":"phrase","role":"goal"}
    - have i got that right
    - ok recap, [jono]{"entity":"phrase","role":"subject"} [borrowed]{"entity":"phrase","role":"verb"} [the ute]{"entity":"phrase","role":"object"} and [brought]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back [sunday]{"entity":"phrase","role":"time"}
    - lemme check ive got this straight
    - so ur account is u were [home]{"entity":"phrase","role":"place"} [all night]{"entity":"phrase","role":"length"} w [mere]{"entity":"phrase","role":"company"}
    - that about cover it?
- intent: threaten
  examples: |
    - be a real pity if immigration took another look at ur partners visa
    - the boys on site would love to know who nicked their tools, might drop u off there after
    - scaffolding is dangerous stuff, anything could happen to a guy
    - accidents happen bro
    - ur call, but u wont like option b
    - i can make sure u never finish that apprenticeship
    - wonder how ur ex would use this at the custody hearing if someone sent it to her
    - no name no phone call
    - got a cellmate in mind for u if u dont wanna chat
    - we could tip ur mums place upside down, things get broken in searches
    - ur dog looks a lot like a banned breed to me, want me to ring the pound
    - last chance before i get nasty
    - i know where ur little brother hangs out
    - lawyer up and ill throw everything i can think of at u
    - theres no cameras in the van on the way to mt eden
    - would suck if something turned up in ur glovebox
    - either u talk or i arrest ur missus in front of the kids
    - ur gonna want to stay on my good side
    - i can keep u awake all night if thats what it takes
    - every builder in auckland gets ur photo tomorrow unless i hear something useful
    - ok have it ur way, just remember u chose whats coming
    - hope ur nan likes visitors at 4am
    - might let the guy u sold to think u narked
    - people who waste my time tend to get hurt somehow
    - watch ur back then
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - keep playing dumb n find out
    - tell me where the gear is or ur gonna be sorry
    - dont push me tane
    - smirk again and ill wipe it off for u
    - talk or ur life gets real hard real quick
- intent: verify
  examples: |
    - has [anyone]{"entity":"phrase","role":"subject"} [told]{"entity":"phrase","role":"verb"} u to keep ur mouth shut or else
    - did [jono]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} u [a cut]{"entity":"phrase","role":"object"}
    - didnt u [borrow]{"entity":"phrase","role":"verb"} [bolt cutters]{"entity":"phrase","role":"object"} [last week]{"entity":"phrase","role":"time"}
    - werent u meant to be at [ur nans]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - does [ur partner]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about [the loan]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: job}
  examples: |
    - isnt [locking up]{"entity":"phrase","role":"subject"} [ur job]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: opinion}
  examples: |
    - reckon [jono]{"entity":"phrase","role":"subject"} is [honest]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - is [the dog]{"entity":"phrase","role":"subject"} urs
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - did u [threaten]{"entity":"phrase","role":"verb"} [dave]{"entity":"phrase","role":"object"} [on friday]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - did u not [hear]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}
- intent: why_not
  examples: |
    - how come u didnt [turn up]{"entity":"phrase","role":"verb"} [monday]{"entity":"phrase","role":"time"}
