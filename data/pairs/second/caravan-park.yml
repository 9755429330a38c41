- about: me, clothes
  sentence: Shorts, a vest and flip-flops.
  answers:
  - what were you in
  - footwear?
  'yes':
  - summer clothes?
  'no':
  - long trousers?
  none:
  - what colour
  - weren't you cold
- about: me, food
  sentence: Sausages off the barbecue, a bit burnt.
  answers:
  - what did you eat
  - how were they
  'yes':
  - cooked outdoors?
  'no':
  - are you vegetarian
  none:
  - how many
  - who else came
- about: me, sleep
  sentence: I had earplugs in and slept straight through.
  answers:
  - why didn't you hear it
  'yes':
  - good night's sleep?
  'no':
  - did anything wake you
  - up at all?
  none:
  - what time did you turn in
  - do you always wear them
- about: me, phone
  sentence: I dropped it in the pool on Monday and it's dead.
  answers:
  - what happened to your phone
  - when did it break
  'no':
  - does it work
  'yes':
  - water damage?
  none:
  - got a new one?
  - who's dead
- about: me, pay
  sentence: We split it down the middle.
  answers:
  - who paid
  'yes':
  - did you pay your share
  - halves?
  'no':
  - did you cover the lot
  none:
  - cash?
  - what was the total
- about: me, route
  sentence: Over the dunes. It's quicker than the road.
  answers:
  - which way did you come
  - why that way
  'yes':
  - a shortcut?
  'no':
  - along the road?
  none:
  - how long does it take
  - pass anyone?
- about: weather
  sentence: Lovely. Not a cloud all day.
  answers:
  - how was the weather
  'yes':
  - sunny?
  'no':
  - any rain
  - overcast?
  none:
  - how hot
  - was it windy
- about: watched television
  sentence: Cartoons, because the little one wouldn't settle.
  answers:
  - what was on
  - why cartoons
  'yes':
  - kids' stuff?
  'no':
  - was the child asleep
  none:
  - which ones
  - how old is she
- about: played bingo
  sentence: I won a tenner on the last card.
  answers:
  - win anything?
  - how much
  'yes':
  - did you stay to the end
  'no':
  - come away with nothing?
  none:
  - who was calling
  - did you pay by card
- about: read a novel
  sentence: Some romance that was left in the van.
  answers:
  - what kind of book
  - where did you get it
  'no':
  - did you buy it
  'yes':
  - a love story?
  none:
  - who left it
  - any good
- about: the clubhouse, crowd
  sentence: Standing room only.
  answers:
  - how full was it
  'yes':
  - busy?
  'no':
  - plenty of seats?
  - quiet night?
  none:
  - who did you see
  - where were you standing
- about: me, drink
  sentence: Four or five ciders. I was merry.
  answers:
  - how much had you had
  - drinking what
  'yes':
  - tipsy?
  'no':
  - stone cold sober?
  none:
  - who was buying
  - did you drive after
- about: went for a swim
  sentence: In the sea, before anyone was up.
  answers:
  - where did you swim
  - when
  'no':
  - in the pool?
  'yes':
  - early?
  none:
  - was it cold
  - how far out
- about: sunbathed
  sentence: All afternoon, and I've the burn to prove it.
  answers:
  - how long were you lying out
  'yes':
  - get sunburnt?
  'no':
  - just ten minutes?
  - indoors after lunch?
  none:
  - where
  - who with
- about: played crazy golf
  sentence: My daughter won. She cheats.
  answers:
  - who won
  - who did you play with
  'no':
  - did you win
  'yes':
  - got a child?
  none:
  - what did it cost
  - how does she cheat
- about: had a shower
  sentence: In the block, since ours is broken.
  answers:
  - where did you wash
  - why not in the caravan
  'no':
  - is yours working
  'yes':
  - the shared showers?
  none:
  - was there a queue
  - who broke it
- about: bought an ice cream
  sentence: A 99 from the kiosk.
  answers:
  - what did you get
  - where from
  'yes':
  - a cone?
  'no':
  - from a van?
  none:
  - how much
  - who served you
- about: sang karaoke
  sentence: Dolly Parton, very badly.
  answers:
  - what did you sing
  - were you any good
  'yes':
  - did you get up and sing
  'no':
  - Elvis?
  none:
  - what time were you on
  - did anyone film it
- about: walked
  sentence: To the lighthouse with my sister.
  answers:
  - where to
  - who with
  'no':
  - by yourself?
  'yes':
  - had company?
  none:
  - how far's that
  - what did you talk about
- about: got up
  sentence: At half five, with the gulls.
  answers:
  - when were you up
  'yes':
  - before six?
  'no':
  - lie in?
  none:
  - what did you do then
  - who else was up
  - when did you go to bed
- about: me, job
  sentence: I clean the vans on changeover days.
  answers:
  - what's your work here
  - when do you work
  'yes':
  - you're a cleaner
  'no':
  - every day?
  none:
  - how many vans
  - what's the pay
- about: master key, access
  sentence: I sign it out at nine and hand it back by three.
  answers:
  - when do you have the master key
  'no':
  - do you keep it overnight
  - would you have it in the evening
  'yes':
  - is there a record
  none:
  - who do you hand it to
  - who else uses it
- about: me, family
  sentence: It's just me and my daughter. Her dad's never been around.
  answers:
  - who's in your household
  'yes':
  - single mum?
  'no':
  - does the father help
  - any sons
  none:
  - what's his name
  - who minds her
- about: me, home
  sentence: We stay on site in summer and at my sister's in winter.
  answers:
  - where do you live
  'yes':
  - do you sleep at the park in July
  - do you have a sister
  'no':
  - here all year?
  none:
  - where's her house
  - which pitch
- about: Mr Gadd, job
  sentence: He's the warden, and he does a round at midnight.
  answers:
  - who's Gadd
  - when does he patrol
  'yes':
  - is there any night security
  'no':
  - is he a guest
  none:
  - what route does he take
  - did he see you
- about: Mrs Ferris, relationship
  sentence: I'd never laid eyes on her before Saturday.
  answers:
  - how long have you known her
  'no':
  - old friend?
  - had you met last year
  'yes':
  - she was a stranger to you
  none:
  - what's she like
  - where were you on Saturday
- about: cleaned number 14
  sentence: It took twenty minutes and nobody was in.
  answers:
  - how long were you in 14
  'yes':
  - was it empty
  'no':
  - was Mrs Ferris there
  - an hour or more?
  none:
  - what time did you start
  - did you lock it after
- about: the bracelet, knowledge
  sentence: I didn't know she had one until the police came.
  answers:
  - when did you first hear of the bracelet
  'no':
  - had you seen her wear it
  - did you know where she kept it
  'yes':
  - it was news to you
  none:
  - when did the police come
  - what's it worth
- about: me, car
  sentence: I can't drive. I failed three times.
  answers:
  - why don't you drive
  'no':
  - got a licence?
  - did you drive into town
  'yes':
  - ever taken the test
  none:
  - what did you fail on
  - does your sister drive
- about: me, money
  sentence: I'm on minimum wage, but I've no debts.
  answers:
  - what do you earn
  'no':
  - owe anyone?
  - any loans
  'yes':
  - low paid?
  none:
  - any savings
  - how many hours
- about: heard an argument
  sentence: A man and a woman, in number 14, about money.
  answers:
  - what were they rowing about
  - where was it coming from
  'no':
  - two men?
  'yes':
  - was one of them female
  none:
  - who started it
  - how much money
- about: site barrier
  sentence: It's down from eleven till seven and no car can pass.
  answers:
  - when's the barrier closed
  'no':
  - could you drive out at midnight
  - can cars get in at 3am
  'yes':
  - open in the daytime?
  none:
  - who operates it
  - can you walk round it
- about: me, record
  sentence: I was accused at my last job, but never charged.
  answers:
  - what happened at your last job
  'yes':
  - been suspected before?
  'no':
  - were you convicted
  - did it go to court
  none:
  - accused of what
  - where was that
- about: saw a boy
  sentence: About twelve, crawling out from under the van.
  answers:
  - how old was he
  - what was he doing
  'yes':
  - a child?
  'no':
  - was he on the roof
  none:
  - whose boy
  - what was he wearing
- about: me, health
  sentence: I've asthma, so I can't run far.
  answers:
  - what health problems do you have
  'yes':
  - chest trouble?
  'no':
  - could you run a mile
  none:
  - where's your inhaler
  - how far is the gate
  - since when
- about: 'item: key book'
  sentence: The key book shows you kept the master key until Sunday.
  answers:
  - you didn't sign the key back till Sunday
  - the sign-out book says you had it overnight
  - according to the key log it never came back on Saturday
  none:
  - the key was found in your van
  - Gadd saw you with the key
  - the rota shows you working Sunday
- about: 'item: bracelet'
  sentence: The bracelet was inside your box of washing powder.
  answers:
  - we found it in your soap powder
  - her bracelet was hidden in your detergent
  - how did the jewellery get into your washing box
  none:
  - her purse was in your bin
  - there's washing powder on her carpet
  - a jeweller says you brought in a bracelet
- about: 'item: holiday photo'
  sentence: A guest's photo shows you at number 14 at 9.30 pm.
  answers:
  - you're in the back of someone's snap at her door
  - this picture has you outside 14 at half nine
  - a holidaymaker photographed you there that evening
  none:
  - a guest heard you inside 14
  - the clubhouse video shows you leaving
  - there's a selfie of you wearing it
- about: 'item: search history'
  sentence: Your tablet was used to look up sapphire prices.
  answers:
  - you googled what sapphires sell for
  - your browser history is full of gem prices
  - why was your tablet searching sapphire values
  none:
  - you texted your sister about sapphires
  - the valuation says 5,000
  - your tablet joined her wifi
- about: 'item: sister''s statement'
  sentence: Your sister says you left the bingo for half an hour.
  answers:
  - your sister says you slipped out of bingo
  - she told us you were gone thirty minutes
  - your own sister can't account for half an hour
  none:
  - the caller says you never won
  - your daughter says you went out at night
  - your bingo card's unmarked
