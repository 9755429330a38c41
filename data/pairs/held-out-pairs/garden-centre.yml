- about: me, job
  sentence: I run the outdoor plant yard, and I cover the tills at weekends.
  answers:
  - what's your role there
  - when are you on the tills
  'yes':
  - do you ever serve customers
  'no':
  - are you the owner
  none:
  - how much do the tills take
  - what plants sell best
- about: me, home
  sentence: I live with my mother in the bungalows behind the church.
  answers:
  - who do you live with
  - where's home
  'no':
  - do you live on your own
  'yes':
  - is your mum still alive
  none:
  - how old is she
  - do you go to church
- about: me, family
  sentence: I'm engaged, and the wedding's next May.
  answers:
  - when are you getting married
  'yes':
  - seeing anyone?
  'no':
  - are you single
  - married already?
  none:
  - what's her name
  - who's paying for the wedding
- about: me, money
  sentence: I took a pay cut in March and I'm two months behind on the van.
  answers:
  - how are your finances
  'yes':
  - are you in arrears
  - earning less than you were?
  'no':
  - is the van paid off
  none:
  - what do you earn
  - who else took a cut
- about: me, record
  sentence: I was fined for fly-tipping once, ten years back.
  answers:
  - what have you been in trouble for
  'yes':
  - any previous?
  'no':
  - anything recent?
  - more than once?
  none:
  - how big was the fine
  - what did you dump
- about: me, hobby
  sentence: I grow dahlias and show them at the county fair.
  answers:
  - what do you do in your spare time
  - what do you grow
  'yes':
  - do you garden at home too
  - ever enter competitions
  none:
  - did you win
  - when's the fair
- about: me, car
  sentence: It's a white Berlingo with a dented back door.
  answers:
  - what do you drive
  - what colour is the van
  'yes':
  - any damage on it
  'no':
  - is it dark blue
  none:
  - how did it get dented
  - was the back door of the shop locked
- about: demoted
  sentence: Anand gave my manager's job to his nephew.
  answers:
  - who replaced you
  - what happened to your old job
  'yes':
  - were you manager before
  'no':
  - are you still in charge
  none:
  - what's the nephew called
  - when was that
- about: Mr Anand, relationship
  sentence: We haven't spoken since March except about rotas.
  answers:
  - how do you get on with the boss
  'yes':
  - things are frosty?
  'no':
  - are you friends
  - do you chat much
  none:
  - who does the rotas
  - where was he on Sunday
- about: Bev Tranter, job
  sentence: She's run the cafe since it opened.
  answers:
  - what does Bev do
  - who's in charge of the cafe
  'yes':
  - was she there from the start
  'no':
  - does she work with the plants
  none:
  - when did it open
  - is the food good
- about: Bev Tranter, habit
  sentence: She's always first in, about seven, to get the scones on.
  answers:
  - who arrives first
  - why does she come in so early
  'yes':
  - is she there before you
  'no':
  - does she tend to roll in late
  none:
  - when does she leave
  - did she see anything on Monday
- about: orchids, worth
  sentence: The whole collection was insured for ninety thousand.
  answers:
  - what were they worth
  'yes':
  - were they covered
  - valuable?
  'no':
  - just a few hundred quid?
  none:
  - who's the insurer
  - has he claimed yet
- about: water tank, access
  sentence: It has no lid or lock, so anybody in the glasshouse could reach it.
  answers:
  - who could get at the tank
  'no':
  - is it locked
  - would you need a key for the tank
  'yes':
  - could someone just pour something in
  none:
  - how much does it hold
  - who was in the glasshouse
- about: chemical store, access
  sentence: There are two keys, mine and the one in the office.
  answers:
  - how many keys are there
  - where's the other key
  'yes':
  - can you get into the chemical store
  'no':
  - is yours the only one
  none:
  - what's kept in there
  - who was in the office
- about: me, ability
  sentence: I've got my spraying certificate, so I mix all the weedkiller.
  answers:
  - who prepares the weedkiller
  - what training do you have
  'yes':
  - do you know how to dilute it
  'no':
  - does anyone else mix it
  none:
  - when did you last spray
  - which brand is it
- about: left work
  sentence: I clocked off at half four on Sunday, before the others.
  answers:
  - when did you finish on Sunday
  'yes':
  - were people still there when you went
  'no':
  - were you last out
  - did you stay till six
  none:
  - when did the others go
  - when did you clock on
- about: went to the allotment
  sentence: I was there from seven until it got dark, lifting potatoes.
  answers:
  - what were you doing at the allotment
  - how long did you stay
  'yes':
  - were you there at dusk
  'no':
  - were you home all evening
  none:
  - who has the next plot
  - how did you get there
- about: bought petrol
  sentence: I put twenty pounds in at the Esso on the bypass.
  answers:
  - where did you fill up
  - how much did you spend
  'yes':
  - did you stop for fuel
  'no':
  - was it the Shell
  none:
  - cash or card
  - who served you
- about: saw a light
  sentence: There was a torch moving about in the glasshouse.
  answers:
  - what did you see
  - where was the light
  'yes':
  - so someone was in there
  'no':
  - was the place completely dark
  none:
  - who was holding it
  - do you own a torch
- about: smelled something
  sentence: It was a sharp chemical smell, strongest by the tank.
  answers:
  - what did it smell like
  - where was it coming from
  'yes':
  - notice any odour
  'no':
  - just the usual compost smell?
  none:
  - did you report it
  - who filled the tank
- about: the damage, news
  sentence: I saw it for myself when I opened the vents on Monday.
  answers:
  - how did you learn about the orchids
  - when did you first know
  'no':
  - did somebody phone to tell you
  'yes':
  - were you at work Monday
  none:
  - how many had died
  - who closed the vents
- about: Fenwick, job
  sentence: He owns the rival nursery out at Coldharbour.
  answers:
  - who's Fenwick
  'yes':
  - is he a competitor
  - same line of business?
  'no':
  - does he work for Anand
  none:
  - how far is Coldharbour
  - has he been round lately
- about: met Fenwick
  sentence: We had a pint last Thursday and he offered me a job.
  answers:
  - what did Fenwick want
  - when did you see him
  'yes':
  - is he trying to poach you
  'no':
  - was it just on the phone
  none:
  - did you accept
  - which pub
- about: boots, fate
  sentence: They split, so I threw them in the skip.
  answers:
  - where are your boots
  - why did you get rid of them
  'no':
  - do you still have them
  'yes':
  - were they damaged
  none:
  - what size are you
  - when's the skip emptied
- about: me, health
  sentence: That rash is from euphorbia sap, and I get it every summer.
  answers:
  - what's wrong with your hands
  'yes':
  - has it happened before
  - a plant did that?
  'no':
  - is that a weedkiller burn
  none:
  - does it hurt
  - have you seen a doctor
- about: gate code
  sentence: It's been the same four digits for six years.
  answers:
  - when was the code last changed
  'no':
  - is it changed regularly
  'yes':
  - would a former employee's code from last year still work
  none:
  - what are the digits
  - who knows it
  - was the gate shut
- about: the dog
  sentence: Anand's terrier barks at strangers but never at staff.
  answers:
  - who does the dog bark at
  'yes':
  - is there a dog
  - would it bark at an outsider
  'no':
  - would it bark at you, as staff
  none:
  - did it bark on Sunday
  - what's it called
- about: weather
  sentence: It drizzled until six and then cleared up.
  answers:
  - what was the weather doing
  - when did the rain stop
  'yes':
  - dry by seven?
  'no':
  - did it rain all night
  none:
  - did you get wet
  - who cleared up the glasshouse
- about: me, phone
  sentence: I rang my fiancee at nine and we talked for half an hour.
  answers:
  - who did you call
  - how long were you on the phone
  'yes':
  - make any calls that night
  'no':
  - just a quick word?
  none:
  - what about
  - where was she
- about: me, food
  sentence: Mum had left me a plate of cottage pie.
  answers:
  - what did you have for tea
  - who cooked
  'no':
  - did you get a takeaway
  'yes':
  - was there food waiting for you
  none:
  - where had she gone
  - what time did you eat
- about: the poisoning, motive
  sentence: Nobody gains by it except Anand, if the insurers pay.
  answers:
  - who benefits
  - why would anyone do it
  'yes':
  - could the owner profit from it
  'no':
  - do you stand to gain
  none:
  - will they pay
  - where was Anand
- about: the poisoning, feeling
  sentence: I cried, because I raised half of those from seed.
  answers:
  - how did you feel when you saw them
  'yes':
  - were you upset
  - did you grow any of them yourself
  'no':
  - were you pleased
  none:
  - where did the seed come from
  - how did Bev react
- about: stock count
  sentence: We were two drums short on Friday, and I told the office.
  answers:
  - what was missing
  - who did you report it to
  'yes':
  - did you know some had gone
  'no':
  - did you keep it to yourself
  none:
  - who took them
  - what did the office say
- about: allotment, distance
  sentence: It's a mile from the garden centre by the footpath, three by road.
  answers:
  - how far is it from work
  'yes':
  - is there a shortcut
  - could you walk it
  'no':
  - is it right next door
  none:
  - which way did you go
  - is the footpath lit
- about: Rohan Anand, opinion
  sentence: He's a nice enough lad who doesn't know a fern from a fuchsia.
  answers:
  - what do you make of the nephew
  'no':
  - does he know his plants
  - do you hate him
  'yes':
  - is he pleasant
  none:
  - how old is he
  - does he like you
- about: 'item: gate camera'
  sentence: The gate camera shows your van entering at 9.47 on Sunday night.
  answers:
  - your van's on video going in on Sunday night
  - CCTV has you at the gate at quarter to ten
  - we've got footage of the Berlingo arriving
  none:
  - a neighbour heard your van
  - your phone was near the gate at 9.47
  - the tyre tracks match yours
- about: 'item: empty drum'
  sentence: An empty weedkiller drum was found behind your allotment shed.
  answers:
  - we found the container behind your shed
  - why's there an empty drum on your plot
  - the herbicide can turned up at your allotment
  none:
  - there's weedkiller on your gloves
  - we found a receipt for weedkiller
  - a stolen orchid was in your shed
- about: 'item: bootprint'
  sentence: A print by the water tank matches your work boots.
  answers:
  - your footprint was next to the tank
  - the tread mark in the glasshouse is from your boots
  - we matched a shoe print to you
  none:
  - your fingerprints are on the tank
  - the lab tested the water
  - someone saw you dumping your boots
- about: 'item: text to Fenwick'
  sentence: You texted Fenwick "it's done" at 10.20 on Sunday.
  answers:
  - you messaged Fenwick that it was done
  - what about this text you sent at twenty past ten
  - we've read your message to the rival nursery
  none:
  - Fenwick has told us everything
  - Fenwick paid money into your account
  - we have a voicemail you left Anand
- about: 'item: Bev''s statement'
  sentence: Bev heard you say you would make Anand sorry.
  answers:
  - Bev says you threatened the boss
  - you were overheard swearing he'd regret it
  - a colleague heard you promise revenge
  none:
  - Bev saw you take the drums
  - Anand got a threatening letter
  - you posted about him on Facebook
