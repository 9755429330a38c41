- about: me, job
  sentence: I run the litho press at Quickprint.
  answers:
  - What do you do at the shop?
  none:
  - What sort of things do you print?
  - Which client was the rush job for?
  - Who taught you to run a press?
  - who else can work it
  - who supplies your paper
- about: me, training
  sentence: I did a degree in fine art at Glasgow.
  answers:
  - did you go to university
  - what did you study
  none:
  - what did you work from
  - Who taught you to run a press?
  - what class of degree did you get
  - What sort of art do you make?
- about: me, time there
  sentence: I've been there since just after lockdown.
  answers:
  - When did you start there?
  none:
  - how many days does it last
  - when does he leave
  - what time did you finish
  - when did you go to the harbour
- about: me, home
  sentence: I share a house with four strangers in Easton.
  answers:
  - who do you live with
  - which part of town are you in
  none:
  - where does your father live
  - how many are out there
  - What are your housemates called?
  - how much is your rent
  - Is the cellar locked?
  - Who owns the farm?
  - Which pubs?
  - where's your share now
- about: me, transport
  sentence: I go everywhere on a racing bike.
  answers:
  - have you got a car
  - How do you get about?
  none:
  - where did you take her
  - how did you get to Swindon
- about: Mr Levy, about
  sentence: He's the proprietor, seventy-eight and nearly deaf.
  answers:
  - How old is the owner?
  - Can he hear well?
  none:
  - is it loud
  - does your boss know
  - how much does Levy pay you
  - How long has he had the shop?
  - where does Mr Levy live
  - What's Fitz's real name?
  - Who owns the farm?
- about: Mr Levy, relationship
  sentence: He took me on when nobody else would.
  answers:
  - why are you loyal to him
  none:
  - who do you live with
  - was the old man involved
  - Have you ever dated a colleague?
  - how much does Levy pay you
  - does he pay his bills
  - when did you first think of it
  - Who approached whom?
  - did you think about the kids turned away
- about: Mr Levy, routine
  sentence: He goes home for a nap at three and doesn't come back.
  answers:
  - is Levy there in the evenings
  - when does he leave
  none:
  - what does Fitz do
  - what does your dad do
- about: Nadia, about
  sentence: She does the counter and the artwork.
  answers:
  - Who serves the customers?
  - Who does the design work?
  none:
  - is Nadia your girlfriend
  - who takes the waste away
  - Does Nadia know?
  - has she got her own key
  - Who approached whom?
- about: Nadia, relationship
  sentence: We went out twice and agreed it was a mistake.
  answers:
  - is Nadia your girlfriend
  - Have you ever dated a colleague?
  none:
  - Was Nadia there with you?
  - Does Nadia know?
  - did you think about the kids turned away
- about: Fitz, about
  sentence: He promotes club nights and orders flyers from us.
  answers:
  - how do you know Fitz
  - what does Fitz do
  none:
  - why are you loyal to him
  - Who serves the customers?
  - How do you get about?
  - What are your housemates called?
  - where does Mr Levy live
  - What's Fitz's real name?
  - where can I find him
  - does he pay his bills
  - what does your dad do
  - Has Fitz been in touch?
- about: the shop, work
  sentence: It's mostly menus and funeral sheets.
  answers:
  - What sort of things do you print?
  none:
  - What do you do at the shop?
  - Is the shop doing well?
  - What sort of art do you make?
  - will the shop have to close
  - is there a camera in the shop
- about: the press, about
  sentence: It's a two-colour Heidelberg.
  answers:
  - what kind of machine is it
  none:
  - What is Greenfields?
- about: the press, noise
  sentence: You can hear it from across the street.
  answers:
  - is it loud
  none:
  - how old is the press
  - have the neighbours complained
- about: the foil machine
  sentence: We bought it for wedding invitations.
  answers:
  - Why does the shop have a foil blocker?
  none:
  - what kind of machine is it
  - what was the silver for
  - Who does the design work?
  - who supplies your paper
- about: the paper store
  sentence: It's down in the cellar, where it's cool.
  answers:
  - where's the stock kept
  none:
  - when is the rubbish collected
  - where's it held
  - Where are the plates?
  - where can I find him
  - Is the shop doing well?
  - where's your share now
  - will the shop have to close
  - is there a camera in the shop
- about: the waste
  sentence: A recycling firm empties our bins on Thursdays.
  answers:
  - when is the rubbish collected
  - who takes the waste away
  none:
  - who puts the bins out
- about: the festival, about
  sentence: Greenfields is three days of music on a farm near Wells.
  answers:
  - What is Greenfields?
  - where's it held
  - how many days does it last
  none:
  - is Levy there in the evenings
- about: the festival, tickets
  sentence: Real ones cost two hundred and ten pounds.
  answers:
  - what's the face value
  none:
  - Were tickets hard to get?
  - how could you afford that computer
  - what did people pay for the fakes
  - how much is your rent
  - what did the bike cost
  - What did the foil machine cost?
  - how many people attend
- about: the festival, sold out
  sentence: They all went within an hour.
  answers:
  - Were tickets hard to get?
  - how quickly did it sell out
  none:
  - how long were you in on Sunday
  - Were they sold online or in person?
  - How long has he had the shop?
  - who was headlining
  - Have the buyers been refunded?
  - how long did the engraving take
  - how long does the ink take to dry
- about: what happened
  sentence: I worked on Sunday from 2 pm to 11 pm.
  answers:
  - how long were you in on Sunday
  - what time did you finish
- about: why I worked on Sunday
  sentence: There was a rush job for a pizza place.
  answers:
  - why go in on your day off
  - Which client was the rush job for?
  none:
  - what was it all for
  - why would nobody else hire you
  - How did you get into the shop on Sunday?
  - did you stop for dinner
- about: I worked on Sunday
  sentence: I had the place to myself.
  answers:
  - Was Nadia there with you?
  none:
  - When did you start there?
  - have the neighbours complained
  - who else can work it
  - How did you get into the shop on Sunday?
  - did you claim overtime
  - how did you get to Swindon
- about: I ordered silver foil
  sentence: It was for a twenty-fifth anniversary.
  answers:
  - what was the silver for
  none:
  - How old is the owner?
  - Why does the shop have a foil blocker?
  - who sold them
  - What did the foil machine cost?
  - Whose anniversary was it?
  - how much foil did you order
  - When's your birthday?
  - when did you first think of it
  - what paper did you use
- about: the fakes, discovery
  sentence: They wouldn't scan at the gate.
  answers:
  - how were the forgeries spotted
  none:
  - Is the cellar locked?
  - did anyone get in with a fake
- about: the festival weekend
  sentence: I was at my dad's in Swindon.
  answers:
  - Did you go to the festival?
  - where does your father live
  none:
  - did you go to university
  - which part of town are you in
  - who was headlining
  - how many people attend
  - When's your birthday?
  - Which pubs?
  - when did you go to the harbour
- about: my new laptop
  sentence: It was a birthday present.
  answers:
  - how could you afford that computer
  none:
  - have you got a car
  - Whose anniversary was it?
  - who gave you the laptop
- about: confession
  sentence: I forged the festival tickets.
  answers:
  - Did you make them?
  none:
  - Did you go to the festival?
  - did you destroy anything
  - what happened to the real ticket
- about: I forged the tickets
  sentence: I printed six hundred.
  answers:
  - how many are out there
  none:
  - what's the face value
  - Did you make them?
  - what did the bike cost
  - who prints the real tickets
  - how much foil did you order
  - Have you forged anything else?
  - what happened to the real ticket
- about: I copied the design
  sentence: I bought one genuine ticket and scanned it.
  answers:
  - what did you work from
  - did you ever buy a real one
  none:
  - who prints the real tickets
  - did anyone get in with a fake
  - who gave you the laptop
  - Did you keep a sample?
- about: I faked the hologram
  sentence: I stamped silver foil over a pattern I engraved by hand.
  answers:
  - How did you do the shiny bit?
  none:
  - how were the forgeries spotted
  - did you ever buy a real one
  - what paper did you use
  - what did you cut the plates with
  - Have you forged anything else?
- about: the selling
  sentence: Fitz shifted them in pubs at a hundred each.
  answers:
  - who sold them
  - what did people pay for the fakes
  - Were they sold online or in person?
  none:
  - where's the stock kept
  - how was the money divided
  - how quickly did it sell out
  - how old is the press
  - who puts the bins out
  - Have the buyers been refunded?
  - when did you hand them to Fitz
  - Has Fitz been in touch?
  - how long does the ink take to dry
- about: my share
  sentence: I took a third.
  answers:
  - how was the money divided
  none:
  - what did you study
  - what class of degree did you get
  - Did you keep a sample?
- about: why I forged them
  sentence: I wanted a year off to do my own work.
  answers:
  - what was it all for
  none:
  - why go in on your day off
  - why would nobody else hire you
  - has she got her own key
  - did you claim overtime
  - how long did the engraving take
- about: the plates, afterwards
  sentence: I cut them up and dropped them in the harbour.
  answers:
  - Where are the plates?
  - did you destroy anything
  none:
  - How did you do the shiny bit?
  - where did you take her
  - did you stop for dinner
  - when did you hand them to Fitz
  - what did you cut the plates with
- about: Mr Levy, knowledge
  sentence: He knew nothing, and it'll break his heart.
  answers:
  - was the old man involved
  - does your boss know
  none:
  - how do you know Fitz
  - Can he hear well?
- about: 'item: The press counter'
  sentence: The press counter shows 640 sheets on Sunday with no job docket.
  answers:
  - the machine clocked hundreds of impressions nobody booked
  - there's a Sunday print run with no paperwork
  none:
  - your laptop has emails from Fitz
- about: 'item: The offcuts'
  sentence: Trimmings with part of the Greenfields logo were in the shop's bin.
  answers:
  - scraps with the festival's emblem were in your rubbish
  - we found cut-off edges of the tickets in the waste
  none:
  - we undeleted the image from your computer
  - a flaw in your Heidelberg shows on every copy
  - the scratch on the counterfeits came from this very press
  - the alarm log has you in the shop at 3 am
  - a pizza driver saw two men at the shop
  - the ink on your jeans matches the fakes
- about: 'item: The serial number'
  sentence: Every fake bears the serial number of a ticket sold to Owen.
  answers:
  - all the forgeries carry the number of the one you bought
  - the code on the duds traces back to your purchase
  none:
  - the machine clocked hundreds of impressions nobody booked
  - our techs found the ticket file you wiped
  - your fingerprints are on the tickets
  - your laptop has emails from Fitz
- about: 'item: The scan'
  sentence: A deleted scan of a festival ticket was recovered from Owen's laptop.
  answers:
  - we undeleted the image from your computer
  - our techs found the ticket file you wiped
  none:
  - there's a Sunday print run with no paperwork
  - scraps with the festival's emblem were in your rubbish
  - we found cut-off edges of the tickets in the waste
  - the code on the duds traces back to your purchase
  - a stack of finished fakes was under your bed
  - your fingerprints are on the tickets
- about: 'item: The pizzeria''s statement'
  sentence: The pizzeria's owner says he has placed no order this year.
  answers:
  - the restaurant never asked for any printing
  - the pizza man denies there was a job
- about: 'item: The roller mark'
  sentence: A nick in the shop's press roller matches a line on the fakes.
  answers:
  - a flaw in your Heidelberg shows on every copy
  - the scratch on the counterfeits came from this very press
  none:
  - all the forgeries carry the number of the one you bought
  - the restaurant never asked for any printing
  - the pizza man denies there was a job
  - the alarm log has you in the shop at 3 am
  - a stack of finished fakes was under your bed
  - a pizza driver saw two men at the shop
  - the ink on your jeans matches the fakes
