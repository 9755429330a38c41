- about: me, job
  sentence: I call the numbers at the Regal.
  answers:
  - What do you do here?
  none:
  - where are your digs
  - is the Regal independent
  - Will you get a pension?
  - How long have you been a caller?
  - what do they pay you
  - which cruise line
  - Who calls on your nights off?
  - who services it
  - what's the barman called
- about: me, past
  sentence: I was a comic on the cruise ships until the work dried up.
  answers:
  - what did you do before bingo
  - why did you leave the ships
  none:
  - where did you go after the show
  - What was your cut to be?
  - have you looked for other work
- about: me, name
  sentence: Vince Starr is a stage name. I was born Vincent Stubbs.
  answers:
  - Is that your real name?
  none:
  - Why did you choose the name Starr?
- about: me, home
  sentence: I'm in a bedsit behind the bus station.
  answers:
  - where are your digs
  none:
  - What will the computer cost?
  - which curry house
  - are you married
- about: me, eyesight
  sentence: I can't read a thing without my glasses.
  answers:
  - how's your vision
  - do you wear specs
  none:
  - Could a relative of yours take part?
- about: me, shifts
  sentence: I do five nights and the Sunday matinee.
  answers:
  - Do you work Sundays?
  - How many sessions a week do you do?
  none:
  - What do you do here?
  - which night does she come
  - which cruise line
  - Who calls on your nights off?
  - how many were in that night
  - How long is the interval?
  - What would you spend yours on?
- about: Mrs Khan, about
  sentence: She's managed the hall since the chain bought it.
  answers:
  - who's the manager
  - is the Regal independent
  none:
  - has she got a husband
  - has she been paid
  - when did the chain buy it
  - where was Mrs Khan during the game
  - when did her husband die
  - Who was sitting with her?
  - who services it
  - who has the key to the office
  - has she banked it
- about: Mrs Khan, plans
  sentence: She wants to replace me with a computer.
  answers:
  - is your job safe
  none:
  - what did she want her half for
- about: Doreen, about
  sentence: She's a widow who comes in every Friday.
  answers:
  - Is Doreen a regular?
  - has she got a husband
  - which night does she come
  none:
  - where was Mrs Khan during the game
  - how old is Doreen
  - Is your mother alive?
- about: Doreen, seat
  sentence: She always has the table by the radiator.
  answers:
  - where does she sit
  none:
  - Is Doreen a regular?
  - where does Alf sit
  - who else was at that dinner
  - How many does the hall seat?
- about: Doreen, relationship
  sentence: I know her to say hello to, that's all.
  answers:
  - How well do you know the winner?
  none:
  - are you related
  - are you married
- about: Shaz, about
  sentence: She walks the floor and checks the claims.
  answers:
  - who verifies a win
  - what's Shaz's job
  none:
  - where does she sit
  - Cash or cheque?
  - Did Shaz suspect anything?
  - who signed the cheque
  - who watches the footage
  - has she confessed
- about: Alf, about
  sentence: He's the regular who made the complaint.
  answers:
  - who reported it
  none:
  - who's the manager
  - Why would Alf say that?
  - where does Alf sit
- about: Alf, opinion
  sentence: He's a sore loser who hasn't won since Easter.
  answers:
  - Why would Alf say that?
  - when did Alf last win
  none:
  - How well do you know the winner?
  - who verifies a win
  - who won
  - has she won before
  - when did he complain
  - do you feel bad for the other players
- about: the blower, about
  sentence: It's a glass tank that puffs the balls up a tube.
  answers:
  - how does the machine work
  none:
  - where are the balls kept
  - did you tamper with the balls or just lie
  - what's Shaz's job
- about: the balls, storage
  sentence: They're locked in the office between sessions.
  answers:
  - where are the balls kept
  none:
  - how did you keep them all in your head
  - when do they let you go
- about: the rules, staff
  sentence: Employees and their families aren't allowed to play.
  answers:
  - Could a relative of yours take part?
  none:
  - is your job safe
  - who has the key to the office
  - what's the penalty for breaking that rule
  - do you feel bad for the other players
- about: the jackpot, size
  sentence: It had rolled over to twelve thousand.
  answers:
  - how big was the prize
  none:
  - What will the computer cost?
  - How old is the blower?
  - How much is a ticket?
  - how many were in that night
- about: the jackpot, rule
  sentence: You need a full house within forty-five calls.
  answers:
  - what does it take to win it
  none:
  - Do you work Sundays?
  - How many calls did it take?
  - How many sessions a week do you do?
  - How long have you been a caller?
  - what's the rent on the bedsit
  - what's the penalty for breaking that rule
  - How long is the interval?
  - which curry house
  - How many does the hall seat?
- about: what happened
  sentence: I came in on Friday at 6 pm.
  answers:
  - When did you arrive?
  none:
  - Where were you during the break?
  - who told you you were being let go
  - When was she going to pay you?
- about: I tested the blower
  sentence: I ran it for a minute with Shaz watching.
  answers:
  - was the equipment checked
  - who witnessed the test
  none:
  - how was it done
  - how long has Shaz worked here
  - who watches the footage
  - have you looked for other work
- about: the interval
  sentence: I had a pasty in my dressing room.
  answers:
  - Where were you during the break?
  - what did you eat at half time
  none:
  - do you wear specs
  - where did you get those glasses
  - how did you get to work
  - did anyone come to your dressing room
- about: the big game
  sentence: It began at a quarter past nine.
  answers:
  - what time was the jackpot game
  none:
  - When was this arranged?
  - how long has Shaz worked here
  - How old is the blower?
  - how many weeks had it rolled over
  - what was the last number
- about: the win
  sentence: Doreen shouted on the forty-third ball.
  answers:
  - How many calls did it take?
  - who won
  none:
  - how big was the prize
  - what does it take to win it
  - who witnessed the test
  - what time was the jackpot game
  - when did Alf last win
  - has she won before
  - when did he complain
  - Who carried the balls to the stage?
  - How did the crowd react?
  - What if someone else had shouted first?
- about: the payout
  sentence: She was given a cheque the same night.
  answers:
  - has she been paid
  - Cash or cheque?
  none:
  - was the equipment checked
  - How did you know what she needed?
  - Where was she when she sent it?
  - what do they pay you
  - Who was sitting with her?
  - How much is a ticket?
  - Who paid for the meal?
  - what did she want her half for
  - When was she going to pay you?
- about: the stage camera
  sentence: It was off because I'd knocked the plug with my foot.
  answers:
  - why is there no footage
  - who unplugged it
  none:
  - who reported it
  - why did you do it
  - was it spur of the moment
  - Who carried the balls to the stage?
  - How did the crowd react?
  - Who plugged the camera back in?
  - did you delete the picture
  - which of you thought of it
- about: what happened
  sentence: I went for a curry afterwards with the barman.
  answers:
  - where did you go after the show
  - Who did you eat with that night?
  none:
  - what did you eat at half time
  - when did the chain buy it
  - Did Shaz suspect anything?
  - did anyone come to your dressing room
  - who signed the cheque
  - Who plugged the camera back in?
  - Who paid for the meal?
  - What if someone else had shouted first?
  - who told you you were being let go
  - who else was at that dinner
- about: confession
  sentence: I fixed the jackpot game.
  answers:
  - Did you cheat?
  none:
  - what did you do before bingo
  - how does the machine work
  - who was your accomplice
  - who unplugged it
  - how did you get to work
  - which of you thought of it
  - have you fixed other games
- about: I fixed the game
  sentence: I called her numbers whatever was on the ball.
  answers:
  - how was it done
  - did you tamper with the balls or just lie
  none:
  - Did you cheat?
  - what was the last number
  - what's the barman called
  - did you delete the picture
  - have you fixed other games
- about: I learned her card
  sentence: She sent me a picture of it from the ladies.
  answers:
  - How did you know what she needed?
  - Where was she when she sent it?
  none:
  - when did her husband die
  - has she banked it
  - did you rehearse it
  - whose pen did you use
  - Have you got a record?
- about: I remembered the numbers
  sentence: I inked them on my shirt cuff.
  answers:
  - how did you keep them all in your head
  none:
  - where did you get those glasses
  - whose pen did you use
- about: Doreen, truth
  sentence: She's my mother's sister.
  answers:
  - How well do you know the winner?
  - are you related
  - who was your accomplice
  none:
  - Is that your real name?
  - Why did you choose the name Starr?
  - how old is Doreen
  - Is your mother alive?
  - has she confessed
- about: the split
  sentence: We were going halves.
  answers:
  - What was your cut to be?
- about: why I fixed the game
  sentence: I'm out on my ear at Christmas with no pension.
  answers:
  - is your job safe
  - why did you do it
  - when do they let you go
  - Will you get a pension?
  none:
  - why did you leave the ships
  - why is there no footage
  - have you had your money
  - what's the rent on the bedsit
- about: we planned it
  sentence: We cooked it up over Sunday dinner a fortnight ago.
  answers:
  - When was this arranged?
  - was it spur of the moment
  - who was your accomplice
  none:
  - When did you arrive?
  - Who did you eat with that night?
  - how many weeks had it rolled over
  - did you rehearse it
- about: my share
  sentence: I haven't seen a penny yet.
  answers:
  - have you had your money
  none:
  - how's your vision
  - What would you spend yours on?
  - Have you got a record?
- about: 'item: The ball tray'
  sentence: Five numbers that were called were not among the balls drawn.
  answers:
  - you announced numbers that never came out
  - the tray doesn't tally with what you read out
  none:
  - you had a crib written on your sleeve
  - there's a list of figures inked on what you wore
  - a player noticed the colour didn't match your call
  - some of the balls had been weighted
  - Alf saw you wink at Doreen
- about: 'item: The shirt'
  sentence: Vince's dress shirt has fifteen numbers in biro on the cuff.
  answers:
  - you had a crib written on your sleeve
  - there's a list of figures inked on what you wore
- about: 'item: The picture message'
  sentence: Vince's phone received a photo of a bingo card at 8:58 pm.
  answers:
  - someone texted you a snap of their ticket
  - an image of a card reached your mobile just before nine
  none:
  - the CCTV was dead for exactly that game
  - some of the balls had been weighted
  - there was a spare ball in your jacket pocket
  - you phoned Doreen at midnight
  - your birth certificate was in her handbag
  - the foyer camera shows you hugging her
- about: 'item: The wedding photo'
  sentence: An old wedding photograph shows Vince as a page boy beside Doreen.
  answers:
  - we have a family picture of you and the winner
  - you were at her side at a wedding as a little boy
  none:
  - someone texted you a snap of their ticket
  - the old man spotted the wrong coloured ball in your hand
  - you phoned Doreen at midnight
  - your birth certificate was in her handbag
  - the foyer camera shows you hugging her
- about: 'item: The camera log'
  sentence: The stage camera lost power at 9:13 pm and came back at 9:31.
  answers:
  - the CCTV was dead for exactly that game
  - the video cuts out for eighteen minutes
  none:
  - you announced numbers that never came out
  - an image of a card reached your mobile just before nine
  - we have a family picture of you and the winner
- about: 'item: Alf''s statement'
  sentence: Alf says he saw a red ball when Vince called a blue number.
  answers:
  - a player noticed the colour didn't match your call
  - the old man spotted the wrong coloured ball in your hand
  none:
  - the tray doesn't tally with what you read out
  - you were at her side at a wedding as a little boy
  - the video cuts out for eighteen minutes
  - there was a spare ball in your jacket pocket
  - Alf saw you wink at Doreen
