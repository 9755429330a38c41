- about: me, job
  sentence: I present the breakfast show.
  answers:
  - which show do you present?
  - What's your job?
  'yes':
  - are you on air in the mornings?
  'no':
  - you work only behind the scenes?
  none:
  - who listens to the breakfast show?
  - Are you on the staff?
- about: me, job
  sentence: I'm freelance, not on the staff.
  answers:
  - who's freelance here?
  - What are your terms of employment?
  'yes':
  - you're self-employed?
  'no':
  - Are you on the staff?
  none:
  - how many staff are there?
  - are you on air in the mornings?
- about: me, job
  sentence: My contract ends in December and won't be renewed.
  answers:
  - when does your contract end?
  - What's your future at the station?
  'yes':
  - you're losing your job?
  'no':
  - they're extending it?
  none:
  - why won't it be renewed?
  - Have you found another post?
- about: me, family
  sentence: My partner Joel is a paramedic.
  answers:
  - what does your partner do?
  - Who are you in a relationship with?
  'yes':
  - he works on ambulances?
  'no':
  - are you single?
  none:
  - how did you meet Joel?
  - Do you live together?
- about: me, family
  sentence: Joel and I aren't married, but we've adopted a girl.
  answers:
  - who have you adopted?
  - Tell me about your home life.
  'yes':
  - have you a daughter?
  'no':
  - is he your husband?
  none:
  - when did you adopt her?
  - is she at school?
- about: me, debts
  sentence: The taxman wants eighteen thousand from me.
  answers:
  - how much does the taxman want?
  - Who's chasing you for money?
  'yes':
  - you owe tax?
  'no':
  - you're due a refund?
  none:
  - when does he want it by?
  - Can you pay?
- about: me, debts
  sentence: I can't pay what I owe, not even half.
  answers:
  - how much of it can you pay?
  - What state are your finances in?
  'yes':
  - are you broke?
  'no':
  - Can you pay?
  none:
  - who do you owe?
  - you owe tax?
- about: me, residence
  sentence: I own a terraced house on Albion Road.
  answers:
  - which road is your house on?
  - Where do you live?
  'yes':
  - you're a homeowner?
  'no':
  - is it detached?
  none:
  - what did the house cost?
  - Is it near the studio?
- about: me, key
  sentence: My swipe card stops working at eight in the evening.
  answers:
  - when does your card stop working?
  - What limits are there on your access?
  'yes':
  - you'd be locked out at ten at night?
  'no':
  - it works round the clock?
  none:
  - who set the card to stop at eight?
  - Does it open the record library?
- about: me, key
  sentence: I lent my swipe card to Dana on Wednesday.
  answers:
  - who did you lend your card to?
  - When did you part with your pass?
  'yes':
  - Dana had it?
  'no':
  - you borrowed hers?
  none:
  - why did you lend it to Dana?
  - Did she give it back?
- about: me, key
  sentence: Dana still hasn't returned my card.
  answers:
  - who hasn't returned your card?
  - Where's your pass now?
  'yes':
  - Dana had it?
  'no':
  - Did she give it back?
  none:
  - when did Dana get your card?
  - have you asked for it?
- about: me, record
  sentence: I was sued for libel, but I've no criminal record.
  answers:
  - what were you sued for?
  - List your convictions.
  'yes':
  - ever been sued?
  'no':
  - Have you got a criminal record?
  none:
  - who sued you?
  - did you win?
- about: me, car
  sentence: I come in by taxi, as I don't have a car.
  answers:
  - why do you come by taxi?
  - How do you get to work?
  'yes':
  - you take a cab?
  'no':
  - you drive yourself in?
  none:
  - what does the taxi cost?
  - is it always the same driver?
- about: me, hobbies
  sentence: I play bass in a pub band on Thursdays.
  answers:
  - what do you play?
  - How do you unwind?
  'yes':
  - are you musical?
  'no':
  - you're a solo act?
  none:
  - what's the band called?
  - Do you get paid for it?
- about: Dana Whitlock, job
  sentence: Dana produces my show and screens the callers.
  answers:
  - who screens the callers?
  - What does she do?
  'yes':
  - she's your producer?
  'no':
  - callers get straight through unchecked?
  none:
  - how many callers does Dana screen?
  - Is she ambitious?
- about: Dana Whitlock, opinion
  sentence: Dana would trample anyone to get a promotion.
  answers:
  - what would Dana do for a promotion?
  - What sort of person is she?
  'yes':
  - Is she ambitious?
  'no':
  - she's content where she is?
  none:
  - when is Dana's promotion?
  - she's your producer?
- about: Dana Whitlock, details
  sentence: She doesn't drink coffee, only mint tea.
  answers:
  - what does she drink?
  - What would be in Dana's mug?
  'yes':
  - she's a tea drinker?
  'no':
  - does she take coffee?
  none:
  - where does she buy mint tea?
  - does she take sugar?
- about: Rex Calloway, relationship
  sentence: Rex gave me my first job, and I owe him my career.
  answers:
  - who gave you your first job?
  - What's Calloway been to you?
  'yes':
  - he helped you get started?
  'no':
  - you gave him his start?
  none:
  - how much money do you owe Rex?
  - Do you see him socially?
- about: Rex Calloway, details
  sentence: Rex wears a toupee and a gold signet ring.
  answers:
  - what ring does Rex wear?
  - Describe his appearance.
  'yes':
  - he wears a hairpiece?
  'no':
  - the ring's silver?
  none:
  - who gave Rex the ring?
  - is he overweight?
- about: Rex Calloway, job
  sentence: Rex no longer owns the station; he sold it to a chain.
  answers:
  - who did Rex sell it to?
  - Whose business is this now?
  'yes':
  - he was the owner once?
  'no':
  - he's the owner now?
  none:
  - how much did he sell it for?
  - Does he regret it?
- about: Femi Ade, relationship
  sentence: I hardly know Femi. We've never had a conversation.
  answers:
  - how well do you know Femi?
  - What do you two talk about?
  'yes':
  - he's almost a stranger?
  'no':
  - you're good friends?
  none:
  - who knows Femi best?
  - is he an engineer?
- about: Studio Two, details
  sentence: Studio Two is soundproof, so you can't hear a thing outside.
  answers:
  - what can you hear outside Studio Two?
  - Why would a scream go unnoticed?
  'yes':
  - is it soundproofed?
  'no':
  - would a shout carry to the corridor?
  none:
  - when was it soundproofed?
  - Has it got a window?
- about: the transmitter, distance
  sentence: The transmitter is on Beacon Hill, twenty minutes' drive away.
  answers:
  - where's the transmitter?
  - How long to get to the mast?
  'yes':
  - it's off site?
  'no':
  - it's on the roof here?
  none:
  - who drove to the transmitter?
  - is it fenced?
- about: the master tape, value
  sentence: Collectors would pay fifteen thousand for that tape.
  answers:
  - what would collectors pay?
  - How valuable is the recording?
  'yes':
  - is there a market for it?
  'no':
  - it's worth only a few pounds?
  none:
  - what's on the tape?
  - Is there a copy?
- about: the master tape, contents
  sentence: The tape has Lena Voss's last interview on it.
  answers:
  - what's on the tape?
  - Who can be heard on the recording?
  'yes':
  - it's her final interview?
  'no':
  - is it blank?
  none:
  - what would collectors pay?
  - Is there a copy?
- about: the prize fund, value
  sentence: The phone-in jackpot stands at ten thousand, and nobody's won it yet.
  answers:
  - how big is the jackpot?
  - Who took the prize?
  'yes':
  - it's still up for grabs?
  'no':
  - has someone won?
  none:
  - what's the phone-in number?
  - is it sponsored?
- about: read the news
  sentence: I read the seven o'clock bulletin live.
  answers:
  - which bulletin did you read?
  - What were you doing at seven?
  'yes':
  - was it live?
  'no':
  - was it pre-recorded?
  none:
  - what was in the bulletin?
  - Was Dana listening?
- about: recorded the show
  sentence: The last hour wasn't live; I'd taped it on Sunday.
  answers:
  - when did you tape it?
  - Which part was a recording?
  'yes':
  - was it pre-recorded?
  'no':
  - was it live?
  none:
  - where were you in the last hour?
  - did Dana know?
- about: met Rex in the car park
  sentence: Rex was loading boxes into his Jaguar.
  answers:
  - what was Rex loading?
  - What did you see him doing?
  'yes':
  - he was putting them in?
  'no':
  - he was taking them out?
  none:
  - what was in the boxes?
  - Did you help him?
- about: met Rex in the car park
  sentence: I offered to help, and he told me to clear off.
  answers:
  - what did he tell you?
  - How did Rex react?
  'yes':
  - was he rude?
  'no':
  - he welcomed your help?
  none:
  - why did he tell you to clear off?
  - were the boxes heavy?
- about: took a call
  sentence: A woman rang at midnight and wouldn't give her name.
  answers:
  - when did the woman ring?
  - Who was the caller?
  'yes':
  - she stayed anonymous?
  'no':
  - was it a man?
  none:
  - what did the woman want?
  - Did she have an accent?
- about: went to the record library
  sentence: I spent a quarter of an hour there looking for a jazz album.
  answers:
  - what were you looking for?
  - How long did you stay?
  'yes':
  - you were after a record?
  'no':
  - you were there all afternoon?
  none:
  - who recorded the jazz album?
  - Did you find it?
- about: went to the record library
  sentence: I never touched the tape shelf.
  answers:
  - what did you touch on the tape shelf?
  - Which reels did you handle there?
  'yes':
  - you left that shelf alone?
  'no':
  - you took something off the tape shelf?
  none:
  - how high is the tape shelf?
  - did you see the tape?
- about: left the building
  sentence: I left by the fire exit to avoid a fan.
  answers:
  - why did you use the fire exit?
  - Which way did you go out?
  'yes':
  - you were dodging someone?
  'no':
  - you went out through reception?
  none:
  - when did you leave?
  - Did the alarm go off?
- about: had drinks with Femi
  sentence: Femi bought three rounds at the Grapes, and I bought none.
  answers:
  - how many rounds did Femi buy?
  - Who was paying?
  'yes':
  - he paid for you?
  'no':
  - did you stand a round?
  none:
  - where did Femi get the money?
  - was he drunk?
- about: unplugged the desk
  sentence: I unplugged the desk because I smelled burning.
  answers:
  - why did you unplug the desk?
  - Who cut the power?
  'yes':
  - you noticed a smell?
  'no':
  - you left it plugged in?
  none:
  - what was burning?
  - Did you see smoke?
- about: rigged the phone-in
  sentence: I gave my cousin the answers, and we split the prize evenly.
  answers:
  - who did you give the answers to?
  - How were the winnings shared?
  'yes':
  - was the contest fixed?
  'no':
  - you kept it all?
  none:
  - how big was the prize?
  - Was it the first time?
- about: stole the tape
  sentence: I took the tape home inside a pizza box.
  answers:
  - where did you take the tape?
  - How did you sneak it out?
  'yes':
  - you're the one who stole it?
  'no':
  - it stayed in the building?
  none:
  - who ordered the pizza?
  - have you played it?
- about: erased the log
  sentence: I wiped Friday's recording so no one would hear me threaten Rex.
  answers:
  - why did you wipe the recording?
  - Which day did you delete?
  'yes':
  - you threatened Rex?
  'no':
  - it was a technical fault?
  none:
  - how did you wipe it?
  - Is there a backup?
- about: blackmailed Rex
  sentence: I've had two thousand out of Rex, and he doesn't know it's me.
  answers:
  - how much have you had out of Rex?
  - Who's the blackmailer?
  'yes':
  - has he paid?
  'no':
  - does he know it's you?
  none:
  - what have you got on Rex?
  - did he pay in cash?
