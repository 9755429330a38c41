- about: me, clothes
  sentence: A black skirt and my red cardigan.
  answers:
  - what did you wear
  - what colour was the cardigan
  'yes':
  - anything red?
  'no':
  - trousers?
  none:
  - a coat?
  - where did you buy it
- about: me, food
  sentence: Leftover curry, heated up.
  answers:
  - what did you have
  'yes':
  - was it hot
  'no':
  - did you cook from scratch
  - eat out?
  none:
  - any good?
  - who with
- about: me, sleep
  sentence: Like a log, right through to eight.
  answers:
  - how was your night
  - when did you wake
  'yes':
  - sleep ok?
  'no':
  - did you get up in the night
  none:
  - when did you drop off
  - do you take anything for it
- about: me, phone
  sentence: I had it on silent in my bag.
  answers:
  - why didn't you hear it ring
  - where was it
  'yes':
  - did you have it with you
  'no':
  - was the ringer on
  none:
  - any missed calls
  - what else was in the bag
- about: me, pay
  sentence: My friend paid. I'd forgotten my purse.
  answers:
  - who paid
  'no':
  - did you pay
  - on your card?
  'yes':
  - someone treated you
  none:
  - which friend
  - what did it cost
- about: me, route
  sentence: I got the 42 bus from the square.
  answers:
  - which bus
  - where did you get on
  'yes':
  - public transport?
  'no':
  - did you walk it
  none:
  - where did you get off
  - was it on time
- about: weather
  sentence: It was bucketing down.
  answers:
  - how was the weather
  'yes':
  - raining?
  - heavily?
  'no':
  - dry out?
  none:
  - did you have an umbrella
  - when did it start
- about: watched the film
  sentence: It was dreadful. I nearly walked out.
  answers:
  - any good?
  - what did you think of it
  'no':
  - enjoy it?
  'yes':
  - did you stay in the end
  none:
  - what was it called
  - who was in it
- about: watched television
  sentence: A baking show, with my flatmate.
  answers:
  - who did you watch with
  - what programme
  'no':
  - alone?
  'yes':
  - a cookery thing?
  none:
  - who went out
  - when did it end
- about: played Scrabble
  sentence: I won by forty points.
  answers:
  - who won
  - by how much
  'no':
  - did you lose
  - a draw?
  none:
  - who against
  - what was your best word
- about: read a novel
  sentence: A Georgette Heyer I've read before.
  answers:
  - who's it by
  - what were you reading
  'no':
  - first time?
  'yes':
  - a reread?
  none:
  - what's the plot
  - how many pages
- about: the foyer, crowd
  sentence: Six people, if that.
  answers:
  - how many were there
  'yes':
  - quiet?
  - anyone about
  'no':
  - big crowd?
  none:
  - did you know them
  - what did they look like
- about: me, drink
  sentence: One glass of white wine.
  answers:
  - what did you have to drink
  - how much did you drink
  'no':
  - red?
  'yes':
  - any alcohol
  none:
  - who poured it
  - where was that
- about: washed my hair
  sentence: Before supper, over the bath.
  answers:
  - when did you wash it
  'no':
  - after you ate?
  - at the hairdresser's?
  'yes':
  - in the bathroom?
  none:
  - what was for supper
  - do you dye it
- about: did some knitting
  sentence: A scarf for my nephew.
  answers:
  - what are you making
  - who's it for
  'yes':
  - a present?
  'no':
  - a jumper?
  none:
  - what colour?
  - how old is he
- about: walked
  sentence: Down to the war memorial and back.
  answers:
  - where did you walk to
  - how far did you go
  'yes':
  - did you come back after
  'no':
  - did you take the car
  none:
  - why
  - see anyone?
- about: did the ironing
  sentence: A week's worth, with the radio on.
  answers:
  - how much was there
  'yes':
  - listening to anything?
  'no':
  - in silence?
  - just one shirt?
  none:
  - which station
  - when did you finish
- about: texted my mum
  sentence: Just to say goodnight.
  answers:
  - what did you say
  - why did you message her
  'no':
  - anything about work
  'yes':
  - only a goodnight?
  none:
  - did she reply
  - what time
- about: fed the cat
  sentence: As soon as I got in. She was yelling.
  answers:
  - when did you feed her
  'yes':
  - was she hungry
  - first thing you did?
  'no':
  - did you forget
  none:
  - what's her name
  - who was yelling in the street
- about: got up
  sentence: Late, nearly ten.
  answers:
  - what time did you get up
  'no':
  - early start?
  - were you up by eight
  'yes':
  - slept in?
  none:
  - why so late
  - what then
- about: me, job
  sentence: I sell the tickets and do the ices in the interval.
  answers:
  - what do you do at the cinema
  'yes':
  - front of house?
  - do you deal with the public
  'no':
  - are you the projectionist
  none:
  - how much is a ticket
  - how long's the interval
- about: me, age
  sentence: I'll be thirty next month.
  answers:
  - how old are you
  - when's your birthday
  'yes':
  - still in your twenties?
  'no':
  - over forty?
  none:
  - having a party?
  - how old is the cinema
- about: projection room, access
  sentence: Mr Lisle won't let anyone up there but himself.
  answers:
  - who's allowed in the projection room
  'no':
  - can you go up
  - do the cleaners have permission
  'yes':
  - is it off limits to you
  none:
  - why not
  - where's he from
- about: me, ability
  sentence: I wouldn't know how to thread a projector.
  answers:
  - what do you know about projectors
  'no':
  - can you work it
  - could you have run the film
  'yes':
  - you'd need help with it
  none:
  - who can
  - how old is it
- about: the poster, worth
  sentence: A dealer offered twelve thousand for it last year.
  answers:
  - what's the poster worth
  'yes':
  - has anyone tried to buy it
  - worth thousands?
  'no':
  - is it worthless
  none:
  - which dealer
  - why didn't they sell
- about: Mr Lisle, family
  sentence: He's a widower with one daughter in Leeds.
  answers:
  - what family does he have
  'no':
  - is his wife alive
  - a son?
  'yes':
  - any children
  none:
  - what does she do
  - are you married
- about: Theo Marsh, relationship
  sentence: He's my ex. We split up at Christmas.
  answers:
  - who's Theo to you
  - when did it end
  'no':
  - still together?
  'yes':
  - did you date him
  none:
  - who ended it
  - where does he work
- about: cashed up
  sentence: It balanced to the penny.
  answers:
  - how did the till come out
  'no':
  - was anything short
  - any extra in there
  'yes':
  - all correct?
  none:
  - how much was it
  - who checked it
- about: fire exit
  sentence: I found it wedged open with a paint tin.
  answers:
  - what was holding it open
  - what state was the fire door in
  'no':
  - was it shut
  'yes':
  - could someone have come in that way
  none:
  - who did that
  - what colour paint
- about: saw a stranger
  sentence: An old man with a cane was photographing the poster.
  answers:
  - who did you notice
  - what was he doing
  'yes':
  - did he have a camera
  'no':
  - young?
  none:
  - did you speak to him
  - has he been in before
- about: me, home
  sentence: I share a flat over the butcher's with one other girl.
  answers:
  - who do you live with
  - where's your flat
  'no':
  - live alone?
  'yes':
  - just the two of you
  none:
  - what's her name
  - was she in
- about: me, money
  sentence: My credit card's at its limit.
  answers:
  - what's your money situation
  'yes':
  - in debt?
  - things are tight?
  'no':
  - can you put any more on the card
  none:
  - what is the limit
  - what did you buy
- about: left the cinema
  sentence: At ten forty, by the front, with Mr Lisle.
  answers:
  - when did you leave
  - which door
  'yes':
  - did you leave together
  'no':
  - did you stay behind on your own
  none:
  - where did he go
  - who locked up
- about: ladder
  sentence: It lives behind the screen, and it takes two to carry.
  answers:
  - where's the ladder kept
  'no':
  - could one person manage it
  'yes':
  - heavy?
  - you'd need a helper
  none:
  - had it been moved
  - how tall is it
- about: the theft, culprit
  sentence: I can't think of a soul who'd do it.
  answers:
  - who do you suspect
  'no':
  - any names for me
  - do you think it was Theo
  'yes':
  - so you've no idea
  none:
  - how was it done
  - when was it taken
- about: 'item: auction listing'
  sentence: The poster was listed online from your account.
  answers:
  - it's up for sale under your username
  - we traced the auction ad to you
  - why is your account selling the poster
  none:
  - you searched for its value online
  - a dealer says you phoned him
  - your account received 9,000
- about: 'item: screwdriver'
  sentence: A screwdriver in your locker has gilt from the frame on it.
  answers:
  - there's frame paint on the screwdriver from your locker
  - we found the tool you used in your locker
  - explain the gold flakes on this screwdriver
  none:
  - your prints are on the frame
  - we found a spare key in your locker
  - the screws were in your coat
- about: 'item: bus pass record'
  sentence: Your bus pass was not used on Saturday night.
  answers:
  - the bus company has no tap from you on Saturday
  - your pass shows no journey that night
  - travel records say you never boarded
  none:
  - a taxi driver remembers you
  - the 42 was cancelled
  - your bank card was used at midnight
- about: 'item: flatmate''s statement'
  sentence: Your flatmate says you came in at one with a cardboard tube.
  answers:
  - your flatmate saw you bring a tube home
  - the girl you live with says you weren't back till one
  - we've a statement that you came home late carrying a poster tube
  none:
  - we found a tube under your bed
  - the butcher saw you go out
  - your flatmate says you're behind on rent
- about: 'item: red wool'
  sentence: Red wool from your cardigan was caught on the ladder.
  answers:
  - fibres from your cardigan are on the ladder
  - we found red threads snagged on the steps
  - your knitwear left wool on that ladder
  none:
  - your hair was on the frame
  - the camera shows someone in red
  - your shoe print's on the ladder
