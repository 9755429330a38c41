- about: me, job
  sentence: 'I manage front of house at the Alhambra: ushers, bars and programmes.'
  answers:
  - What are you responsible for?
  - where do you work
  'yes':
  - The ushers answer to you?
  'no':
  - are you the stage doorkeeper?
  none:
  - how many ushers are there?
  - Who manages backstage?
- about: me, past
  sentence: I was an actor for ten years, but never got a lead.
  answers:
  - What did you do before this?
  'yes':
  - have you been on the stage?
  'no':
  - Were you ever the star?
  none:
  - who has the lead in this show?
  - Why did you give it up?
- about: me, money
  sentence: I'm three months behind with my rent.
  answers:
  - How are you off for money?
  - how far behind are you
  'yes':
  - are you in arrears?
  'no':
  - Landlord's paid up to date, is he?
  none:
  - What's the theatre's rent?
  - where do you live?
- about: me, eyesight
  sentence: I can't read a thing without my glasses.
  answers:
  - How's your eyesight?
  'yes':
  - Do you need specs?
  'no':
  - could you make out small print unaided?
  none:
  - where are your glasses now?
  - Who washed the glasses in the bar?
- about: Dot Maybury, job
  sentence: She's run the box office for thirty years without a penny going astray.
  answers:
  - Who's Dot?
  - what's her track record
  'yes':
  - Is she reliable with cash?
  'no':
  - has she ever come up short?
  none:
  - when does she retire?
  - How much is missing?
- about: Dot Maybury, habits
  sentence: She keeps the safe combination on a card under her cushion.
  answers:
  - Where could someone find the number?
  'yes':
  - Has she written it down?
  'no':
  - it's only in her head?
  none:
  - who else knows that?
  - What is the combination?
- about: Felix Arden, relationship
  sentence: He owns the theatre, and we were at drama school together.
  answers:
  - How do you know Arden?
  - who does the building belong to
  'yes':
  - You go back a long way?
  'no':
  - did you first meet when he hired you?
  none:
  - which drama school?
  - Is he in debt?
- about: Suki Lam, whereabouts
  sentence: She was selling ices in the circle all through the interval.
  answers:
  - Where was Suki at half time?
  - what was she doing
  'yes':
  - Was she working during the break?
  'no':
  - she was down in the foyer then?
  none:
  - where was she in the second act?
  - How many did she sell?
- about: the safe, details
  sentence: It's an old Chubb, bolted to the floor under the counter.
  answers:
  - Where's the safe?
  - what make
  'yes':
  - Is it fixed down?
  'no':
  - a brand new one, is it?
  none:
  - how much was in it?
  - Who bolted the door?
- about: the takings, banking
  sentence: They aren't banked until Monday, so the whole weekend's money sits there.
  answers:
  - When does the cash go to the bank?
  - why was so much on the premises
  'no':
  - Do you pay in every night?
  'yes':
  - Saturday's money stays in the building?
  none:
  - who carries it to the bank?
  - Which bank?
- about: the pass door, details
  sentence: It links the foyer with backstage and squeaks horribly.
  answers:
  - Where does that door lead?
  'yes':
  - Can you get from the front to behind the scenes?
  'no':
  - does it open silently?
  none:
  - did you hear it on Saturday?
  - Is it kept locked?
- about: watched the second act
  sentence: I stood at the back of the stalls, by the left-hand exit.
  answers:
  - Where did you watch from?
  'yes':
  - were you in the auditorium?
  'no':
  - Did you have a seat?
  none:
  - who saw you there?
  - What happens in the second act?
- about: talked to Dot Maybury at the window
  sentence: I told her to go home early because her cough sounded dreadful.
  answers:
  - Why did you send her off?
  - what did you say to Dot
  'yes':
  - Was she poorly?
  'no':
  - You asked her to stay late?
  none:
  - what time did she go?
  - Did she lock up first?
- about: dealt with a complaint
  sentence: A man in row F had been sold the same seat as someone else.
  answers:
  - What was the fuss about?
  - where was he sitting
  'yes':
  - A double booking?
  'no':
  - was it a woman in the gallery?
  none:
  - How did you sort it out?
  - what was his name?
- about: found the broken window
  sentence: The glass was all over the alley, and the safe door stood open.
  answers:
  - What did you see when you got there?
  - where was the glass
  'no':
  - Was the safe shut?
  'yes':
  - the pieces had fallen outside?
  none:
  - what time was it?
  - Who did you tell first?
- about: heard glass break
  sentence: It came during the gunshot scene, so I thought it was an effect.
  answers:
  - When did you hear the smash?
  - why didn't you investigate
  'yes':
  - You took it for part of the show?
  'no':
  - did you realise at once that it was a break-in?
  none:
  - Who fires the gun?
  - did anyone else hear it?
- about: visited the wardrobe
  sentence: I needed a safety pin for an usher's waistcoat.
  answers:
  - What took you to the costume store?
  'yes':
  - were you after a pin?
  'no':
  - You went to get something for your own suit?
  none:
  - which usher?
  - Was the wardrobe mistress there?
- about: went to the cast party
  sentence: I stayed only ten minutes and didn't have a drink.
  answers:
  - How long were you at the do?
  'no':
  - Did you have a glass of anything?
  'yes':
  - you left quickly?
  none:
  - where did you go next?
  - Who else was there?
- about: paid my landlord
  sentence: The money came from a voice-over job, cash in hand.
  answers:
  - Where did you get the rent from?
  'yes':
  - Did you earn it?
  'no':
  - it came out of the safe, didn't it
  - Were you paid by cheque?
  none:
  - what was the voice-over for?
  - How much did you give him?
- about: cut my finger
  sentence: I did it slicing lemons behind the stalls bar.
  answers:
  - What's the plaster for?
  - where did you hurt yourself
  'no':
  - Was it on the window?
  'yes':
  - a mishap at the bar?
  none:
  - which finger?
  - Who was serving?
- about: me, motive
  sentence: Felix was replacing me with a ticket machine after all I'd done for him.
  answers:
  - Why rob your old friend?
  - what did you resent
  'yes':
  - Were you about to lose your job?
  'no':
  - your post was safe?
  none:
  - What does the machine cost?
  - when did he tell you?
- about: emptied the safe
  sentence: I read the numbers off Dot's card and had it open in a minute.
  answers:
  - How did you get into it?
  - how long did it take
  'yes':
  - You used the combination?
  'no':
  - did Dot open it for you?
  none:
  - How much did you take?
  - were you wearing gloves?
- about: staged the break-in
  sentence: I smashed the pane from inside with a stage weight, on the gunshot cue.
  answers:
  - What did you break it with?
  - how did you cover the noise
  'yes':
  - The burglary was faked?
  'no':
  - Was it broken from the alley?
  none:
  - where's the weight now?
  - Who gives the cue?
- about: hid the money
  sentence: It's sewn into the pantomime horse, up in the wardrobe loft.
  answers:
  - Where's the cash?
  - what did you hide it in
  'yes':
  - is it still in the theatre?
  'no':
  - Have you got it at your flat?
  none:
  - When's the pantomime?
  - how much is there?
- about: took the money
  sentence: I never meant Dot to get the blame.
  'no':
  - Did you set out to frame her?
  - you wanted it pinned on Dot
  answers:
  - What did you intend for Dot?
  none:
  - Who blamed her?
  - what did you mean to spend it on?
- about: me, keys
  sentence: I carry keys to every door except the wine cellar.
  answers:
  - Which doors can you open?
  'yes':
  - Can you unlock the box office?
  'no':
  - got one for the cellar?
  none:
  - who has the cellar key?
  - Have you ever lost them?
- about: 'item: the glass in the alley'
  sentence: All the window glass lay outside, so the pane was broken from within.
  answers:
  - That window was smashed from the inside.
  - burglars don't leave the glass out in the alley
  - Look at where the shards fell.
  - show the broken pane evidence
  none:
  - There's glass in your shoes.
  - your blood is on the frame
  - A passer-by saw you at the window.
- about: 'item: the stage weight'
  sentence: A stage weight with glass splinters in it was found under Julian's desk.
  answers:
  - What's this iron weight doing in your office?
  - we found what broke the window, under your desk
  - There are splinters in this counterweight.
  - produce the weight
  none:
  - We found banknotes in your desk.
  - a stagehand saw you take a weight
  - Your gloves have glass in them.
- about: 'item: the usher''s statement'
  sentence: Suki says Julian was missing from the stalls for most of the second act.
  answers:
  - Suki says you weren't at the back at all for most of it.
  - an usher noticed you slip out after the interval
  - One of your own staff says you vanished in act two.
  - read the usherette's account
  none:
  - Suki saw you carrying a bag.
  - the foyer camera shows you in act two
  - Dot says you asked about the safe.
- about: 'item: the rent receipt'
  sentence: Julian paid his landlord £2,400 in cash on Sunday morning.
  answers:
  - You cleared your rent the very next day.
  - two thousand four hundred in notes, on Sunday
  - I have your landlord's receipt.
  - show the rent payment
  none:
  - The serial numbers match the takings.
  - I have your eviction notice
  - You bought a new suit on Monday.
- about: 'item: the reading glasses'
  sentence: Julian's reading glasses were found under Dot's cushion.
  answers:
  - You left your specs on Dot's chair.
  - whose spectacles are these? they were under the cushion
  - We found your readers in the box office.
  - show him the glasses
  none:
  - Your prints are on Dot's card.
  - we found your pen in the safe
  - There was a wine glass on the counter.
- about: 'item: the redundancy letter'
  sentence: A letter from Felix Arden ends Julian's job on the thirtieth.
  answers:
  - You'd been given your notice, here it is.
  - Arden wrote to say you're out at month's end
  - I've read the redundancy letter.
  - put the sacking letter to him
  none:
  - You wrote Felix an angry letter.
  - the barman heard you swear revenge
  - I have Dot's resignation here.
