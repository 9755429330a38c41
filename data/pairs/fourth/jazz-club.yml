- about: me, job
  sentence: I play bass in the house trio at the Blue Cellar.
  answers:
  - What's your instrument?
  none:
  - Where do you live?
  - what's your bass worth
  - When were you going to fetch your bass?
  - when's your next gig
- about: me, fee
  sentence: I get sixty a night and a plate of chilli.
  answers:
  - what does the gig pay
  - do they feed you
  none:
  - any other income
  - do you owe Rita anything
  - is it valuable
  - How much are your lessons?
  - how much is it to get in
  - what was the fare
  - is there a reward
- about: me, day work
  sentence: In the afternoons I give lessons to schoolchildren.
  answers:
  - any other income
  - who do you teach
- about: me, home
  sentence: I live on a narrowboat at Camden Lock.
  answers:
  - Where do you live?
  none:
  - what's Midnight Ferry
  - how did you travel home
  - what's your boat called
  - Where does Mo live?
  - Are there cameras in the club?
- about: me, drink
  sentence: I've been dry for four years.
  answers:
  - were you drinking on Saturday
  - how long have you been sober
  none:
  - How old is it?
  - do they feed you
  - Why did you give up drinking?
  - Have you spoken to him since Saturday?
  - Are you sorry?
- about: Sonny Blake, about
  sentence: He's the tenor player everyone comes to hear.
  answers:
  - Who's the star?
  none:
  - what's he really like
  - who's on drums
  - who's the pianist
  - Who's the collector?
  - any strangers in the front row
- about: Sonny Blake, history
  sentence: We met at music college and toured together for a decade.
  answers:
  - how far back do you and Sonny go
  - where did you meet him
  none:
  - how long have you been sober
  - where did Sonny go afterwards
  - When did you go?
  - How long have you played there?
  - how long has Rita had the club
  - any strangers in the front row
  - How long was he signing for?
- about: Sonny Blake, character
  sentence: He's charming on stage and a snake off it.
  answers:
  - what's he really like
  none:
  - Who's the star?
  - what does Sonny get a night
  - does Mo like Sonny
- about: Rita, about
  sentence: She holds the licence and works the door herself.
  answers:
  - Who runs the club?
  - Who was taking tickets?
  none:
  - does Rita suspect you
- about: Rita, relationship
  sentence: She lent me the bail money once, and I don't forget it.
  answers:
  - do you owe Rita anything
  none:
  - is he married
  - how long has Rita had the club
- about: Mo, about
  sentence: He's our drummer.
  answers:
  - who's on drums
  none:
  - Who runs the club?
  - Did Mo hang around?
  - who do you teach
  - who's the pianist
  - who else has been aboard this week
  - is he married
  - Where does Mo live?
  - does Mo like Sonny
  - Have you spoken to him since Saturday?
- about: Mo, that night
  sentence: He ran for the last tube the moment we finished.
  answers:
  - Did Mo hang around?
  - how did he get home
  none:
  - were you drinking on Saturday
  - who else has been aboard this week
  - what time did you go on
- about: the saxophone, about
  sentence: It's a 1954 Selmer with most of the lacquer worn off.
  answers:
  - describe the horn
  - How old is it?
  - What make is it?
  none:
  - Who's the collector?
  - which string broke
  - Which cab firm?
- about: the saxophone, origin
  sentence: Sonny won it off an American in a bet.
  answers:
  - how did he come to have it
  - Who owned it before?
  none:
  - Has anyone tried to buy it?
  - where does Sonny live
  - which college
  - Who broke the bolt?
  - Which cab firm?
  - How did Sonny take it?
  - who was behind the bar
- about: the saxophone, value
  sentence: A collector offered him forty thousand for it.
  answers:
  - is it valuable
  - Has anyone tried to buy it?
  none:
  - what does the gig pay
  - Why steal from an old friend?
  - were you going to sell it
  - What make is it?
  - How much are your lessons?
  - how much was the bail
  - why wouldn't he sell
  - is the sax insured
  - How much has the song earned?
  - how much is it to get in
  - what's your bass worth
  - what if he'd refused
  - is there a reward
  - has he got a spare
- about: the band room, about
  sentence: It's a cupboard with a mirror, behind the stage.
  answers:
  - where's the dressing room
  none:
  - where have you hidden it
  - what's it wrapped in
  - Are there cameras in the club?
- about: the band room, lock
  sentence: The bolt's been broken for years.
  answers:
  - was it secure
  none:
  - Where does the emergency door lead?
  - when did the music stop
  - why leave that door open
  - is it damaged
  - which string broke
  - who locked up
- about: the fire exit
  sentence: It gives onto Greek Street.
  answers:
  - Where does the emergency door lead?
  none:
  - why not public transport
  - which door did you leave by, Rita's or the fire exit
  - which college
  - is the fire exit alarmed
- about: Midnight Ferry, about
  sentence: It's the ballad that made Sonny's name.
  answers:
  - what's Midnight Ferry
  - which song is he famous for
  none:
  - did you and Sonny have words
  - what does Sonny get a night
  - what's your boat called
  - How much has the song earned?
  - who did you write it for
- about: what happened
  sentence: We played two sets on Saturday, ending at 12:15 am.
  answers:
  - when did the music stop
  - how many sets
  none:
  - How long have you played there?
  - when did it come out
  - what time did you go on
- about: we played
  sentence: The place was packed, a hundred at least.
  answers:
  - Good crowd?
  none:
  - how many sets
  - how much was the bail
  - what was the fare
- about: after the set
  sentence: Sonny went upstairs to sign records.
  answers:
  - where did Sonny go afterwards
  none:
  - how far back do you and Sonny go
  - how did he get home
  - what were you doing while he was upstairs
  - Who was taking tickets?
  - where did you meet him
  - where does Sonny live
  - who else went into the band room
  - How long was he signing for?
  - who noticed it was gone
  - How did Sonny take it?
  - who was behind the bar
- about: after the set
  sentence: I stayed on the stand changing a string.
  answers:
  - what were you doing while he was upstairs
  none:
  - did you stop on the way
- about: what happened
  sentence: I left at one in a minicab.
  answers:
  - When did you go?
  - how did you travel home
  none:
  - When did you learn it had gone?
- about: why I took a cab
  sentence: You can't get a double bass on a night bus.
  answers:
  - why not public transport
  none:
  - Why did you give up drinking?
- about: I heard of the theft
  sentence: Rita woke me with the news on Sunday.
  answers:
  - Who told you it was missing?
  - When did you learn it had gone?
  none:
  - does Rita suspect you
  - Who broke the bolt?
  - who overheard the argument
  - Did Rita say anything as you passed?
  - who locked up
- about: we argued
  sentence: It was over the tempo of the last number, nothing more.
  answers:
  - what was the row about
  - did you and Sonny have words
  none:
  - what was the last straw
- about: confession
  sentence: I took Sonny's saxophone.
  answers:
  - have you got his sax
  none:
  - What had you been arrested for?
  - What did you open with?
  - did it come to blows
  - Are you sorry?
- about: I took the saxophone
  sentence: I zipped it into my bass cover and walked out past Rita.
  answers:
  - How did you get it out of the building?
  - which door did you leave by, Rita's or the fire exit
  none:
  - what did you do with your own instrument
  - Why did you stop touring?
  - What had you been arrested for?
  - is the sax insured
  - who else went into the band room
  - did you take the case as well
  - When were you going to fetch your bass?
  - have you played the sax since
- about: I left my bass
  sentence: I stood it behind the stage curtain.
  answers:
  - what did you do with your own instrument
  none:
  - How did you get it out of the building?
  - did you stop on the way
  - when's your next gig
- about: why I took the saxophone
  sentence: I wrote Midnight Ferry and he put his own name on it.
  answers:
  - Why steal from an old friend?
  - who really composed it
  none:
  - have you got his sax
  - Who owned it before?
  - Why did you stop touring?
  - Does Mo know you wrote it?
- about: I decided
  sentence: It was when he told the crowd how the tune came to him in a dream.
  answers:
  - what was the last straw
  - Was it planned in advance?
  none:
  - how did he come to have it
  - Good crowd?
  - what was the row about
  - who really composed it
  - which song is he famous for
  - what was the bet about
  - when did it come out
  - who overheard the argument
  - did it come to blows
  - Did Rita say anything as you passed?
  - why didn't you sue him
  - who did you write it for
  - Does Mo know you wrote it?
- about: the saxophone, whereabouts
  sentence: It's under the floor of my boat, wrapped in a duvet.
  answers:
  - have you got his sax
  - where have you hidden it
  - what's it wrapped in
  none:
  - What's your instrument?
  - where's the dressing room
- about: my plan
  sentence: I meant to give it back once he admitted the truth.
  answers:
  - were you going to sell it
  - What did you want from him?
  none:
  - Who told you it was missing?
  - Was it planned in advance?
  - why wouldn't he sell
  - did you take the case as well
  - why didn't you sue him
  - what if he'd refused
  - has he got a spare
- about: I opened the fire exit
  sentence: I wanted them to think a punter had run off with it.
  answers:
  - why leave that door open
  none:
  - was it secure
  - What did you want from him?
  - what was the bet about
  - is the fire exit alarmed
  - What did you open with?
- about: the saxophone, condition
  sentence: There isn't a mark on it that wasn't there before.
  answers:
  - is it damaged
  none:
  - describe the horn
  - who noticed it was gone
  - have you played the sax since
- about: 'item: The bass'
  sentence: Leon's double bass was found in the club on Sunday without its cover.
  answers:
  - you went home and left your instrument behind, naked
  - your bass was still at the Cellar next morning
  none:
  - we found a bit of a sax mouthpiece where you live
  - the ransom letter asks for credit instead of cash
  - the horn has been listed on eBay from your account
- about: 'item: The driver''s statement'
  sentence: The minicab driver says Leon lifted his bass bag with one hand.
  answers:
  - the cabbie noticed how light your load was
  - the man who drove you says you picked it up one-handed
  none:
  - there was a reed on your barge
  - the cab driver dropped you at a pawnshop
  - Sonny has a contract where you signed the song away
  - a street camera shows someone running from the fire exit
- about: 'item: The reed'
  sentence: A tenor reed was lying on the deck of Leon's boat.
  answers:
  - we found a bit of a sax mouthpiece where you live
  - there was a reed on your barge
  none:
  - you went home and left your instrument behind, naked
  - your bass was still at the Cellar next morning
  - the cabbie noticed how light your load was
  - the man who drove you says you picked it up one-handed
  - he's had an anonymous demand to name the composer
  - your prints are on the saxophone case
  - the horn has been listed on eBay from your account
- about: 'item: The unsigned note'
  sentence: A note sent to Sonny reads "Say who wrote it and you'll get her back."
  answers:
  - he's had an anonymous demand to name the composer
  - the ransom letter asks for credit instead of cash
  none:
  - your hand was on the emergency door
  - the original score is in your writing
  - we've seen the old sheet music and you penned it
  - the cab driver dropped you at a pawnshop
  - Rita saw you come out of the band room
  - Sonny has a contract where you signed the song away
  - a street camera shows someone running from the fire exit
- about: 'item: The push bar'
  sentence: Leon's palm print is on the bar of the fire exit.
  answers:
  - your hand was on the emergency door
  - forensics match you to the back way out
  none:
  - your prints are on the saxophone case
  - Rita saw you come out of the band room
- about: 'item: The manuscript'
  sentence: A 1996 manuscript of Midnight Ferry is in Leon's handwriting.
  answers:
  - the original score is in your writing
  - we've seen the old sheet music and you penned it
  none:
  - forensics match you to the back way out
