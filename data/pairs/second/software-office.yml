- about: me, clothes
  sentence: A black hoodie, like every other day.
  answers:
  - what were you wearing
  - what colour?
  'yes':
  - your usual?
  'no':
  - shirt and tie?
  none:
  - was the hood up
  - who else has one
- about: me, food
  sentence: I ordered noodles to my desk.
  answers:
  - what did you eat
  - where did you eat
  'yes':
  - delivery?
  'no':
  - did you go out for it
  none:
  - which app
  - when did it come
- about: me, sleep
  sentence: I crashed around three.
  answers:
  - when did you sleep
  'yes':
  - up past midnight?
  - late one?
  'no':
  - asleep by one?
  none:
  - when did the server crash
  - when did you wake
- about: me, phone
  sentence: It was on do-not-disturb, so I missed the alerts.
  answers:
  - why didn't you respond
  'no':
  - did you see the alerts
  - did it wake you
  'yes':
  - notifications off?
  none:
  - how many were there
  - who sent them
- about: me, pay
  sentence: It's a subscription. It comes out monthly.
  answers:
  - how do you pay for it
  - how often
  'no':
  - a one-off?
  'yes':
  - automatic?
  none:
  - how much
  - since when
- about: me, route
  sentence: On my scooter, by the cycle lane.
  answers:
  - how did you get in
  'no':
  - train?
  - did you walk
  'yes':
  - two wheels?
  none:
  - where do you leave it
  - how fast does it go
- about: weather
  sentence: No idea. I never looked out.
  answers:
  - what was the weather like
  'no':
  - did you notice the weather
  - did you check out the window
  'yes':
  - so you can't say
  none:
  - where's your desk
  - any idea who did it
- about: watched television
  sentence: Anime, with subtitles.
  answers:
  - what were you watching
  'yes':
  - animated?
  - subtitled?
  'no':
  - live sport?
  none:
  - which series
  - how many episodes
- about: played a board game
  sentence: Catan, and Priya won as usual.
  answers:
  - who won
  - which game
  'no':
  - did you win
  'yes':
  - does she often win
  none:
  - who else played
  - when did it end
- about: read a novel
  sentence: Science fiction, on my Kindle.
  answers:
  - what sort of book
  'yes':
  - an ebook?
  'no':
  - paperback?
  - history?
  none:
  - title?
  - any good
- about: the office, crowd
  sentence: Everyone had gone but the cleaner.
  answers:
  - who was still there
  'no':
  - any colleagues at their desks
  - completely alone?
  'yes':
  - was the cleaner in
  none:
  - when did they go
  - did she see you
- about: me, drink
  sentence: Two energy drinks and a lot of water.
  answers:
  - what did you drink
  'no':
  - beer?
  'yes':
  - caffeine?
  - any water
  none:
  - what brand
  - where are the cans
- about: went climbing
  sentence: Indoors, for an hour and a half.
  answers:
  - how long were you climbing
  'no':
  - on real rock?
  'yes':
  - at a wall?
  - over an hour?
  none:
  - who with
  - which centre
- about: listened to a podcast
  sentence: One about the Romans, at double speed.
  answers:
  - what was it about
  'yes':
  - history?
  'no':
  - normal speed?
  - true crime?
  none:
  - who hosts it
  - when
- about: walked
  sentence: Just to the corner shop for milk.
  answers:
  - where did you go
  - what for
  'no':
  - far?
  - did you take the scooter
  'yes':
  - on foot?
  none:
  - what time
- about: cooked
  sentence: A chilli, enough for the week.
  answers:
  - what did you make
  'yes':
  - a big batch?
  'no':
  - just one portion?
  - a salad?
  none:
  - was it spicy
  - was it chilly out
- about: video-called my parents
  sentence: For an hour. It's morning for them then.
  answers:
  - how long was the call
  'yes':
  - different time zone?
  'no':
  - do they live locally
  - a couple of minutes?
  none:
  - which country
  - what did you talk about
- about: did my laundry
  sentence: One dark wash, and it's still in the machine.
  answers:
  - what did you wash
  - where is it now
  'no':
  - have you hung it up
  - whites?
  'yes':
  - just one load
  none:
  - why that night
- about: had lunch
  sentence: A wrap, on the roof with Dev.
  answers:
  - who did you lunch with
  - where
  'yes':
  - outside?
  'no':
  - at your desk?
  none:
  - what did he say
  - what filling
- about: got to work
  sentence: Ten past ten, which is early for me.
  answers:
  - when did you get in
  'yes':
  - usually later?
  - in before eleven?
  'no':
  - there by nine?
  none:
  - why so early
  - who was there
- about: me, job
  sentence: I look after the databases and I'm on call one week in four.
  answers:
  - what's your role
  - how often are you on call
  'yes':
  - technical?
  'no':
  - in sales?
  none:
  - were you on call that week
  - who covers the rest
- about: production, access
  sentence: 'Three of us have admin rights: me, Priya and the founder.'
  answers:
  - who has admin
  'yes':
  - could Priya get in
  'no':
  - does Dev have those rights
  - only you?
  none:
  - who logged in that night
  - what's the founder's name
- about: my password
  sentence: It's in a manager and I don't even know it myself.
  answers:
  - where do you keep your password
  'no':
  - have you memorised it
  - could you tell it to me from memory
  'yes':
  - do you use a password manager
  none:
  - who's your manager
  - when did you change it
- about: resigned
  sentence: I gave a month's notice on the 2nd.
  answers:
  - when did you resign
  - how much notice
  'yes':
  - are you leaving
  'no':
  - were you fired
  none:
  - where are you going
  - did you notice anything
- about: share options
  sentence: They lapse if I leave before June.
  answers:
  - what happens to your options
  'yes':
  - would you lose them by going in May
  - do you have any equity options
  'no':
  - are they yours whatever happens
  none:
  - what are they worth
  - who else has them
- about: Priya Nair, relationship
  sentence: She trained me, and I'd trust her with anything.
  answers:
  - how do you get on with Priya
  'yes':
  - was she your mentor
  'no':
  - do you suspect her
  - did you train her
  none:
  - does she trust you
  - where was she
- about: Dev Amin, job
  sentence: He's in sales and can barely work a spreadsheet.
  answers:
  - what does Dev do
  'no':
  - is he technical
  - could he write a script
  'yes':
  - a salesman?
  none:
  - is he hitting target
  - who does he report to
- about: backups
  sentence: They'd been failing silently since January.
  answers:
  - what was wrong with the backups
  - since when
  'no':
  - were they working
  - did they raise an error
  none:
  - whose job were they
  - what's been lost
- about: laptop, fate
  sentence: I handed it in to HR on Monday.
  answers:
  - where's your laptop
  - when did you return it
  'no':
  - still got it?
  'yes':
  - does the company have it
  none:
  - did you wipe it
  - what model
- about: me, home
  sentence: I'm in a houseshare with four strangers.
  answers:
  - who do you live with
  'no':
  - alone?
  - with friends?
  'yes':
  - housemates?
  none:
  - whereabouts
  - were they in
- about: me, family
  sentence: No partner, no kids, one cactus.
  answers:
  - who's at home in the way of family
  'yes':
  - single?
  'no':
  - girlfriend?
  - are you a dad
  none:
  - where are your parents
  - ever been engaged
- about: argued with the founder
  sentence: He took credit for my work in front of the investors.
  answers:
  - what was the argument about
  - who heard him do it
  'yes':
  - did you feel cheated
  'no':
  - was it about pay
  none:
  - who are the investors
  - what did you say to him
- about: the wipe, news
  sentence: I saw it on Slack when I woke up.
  answers:
  - how did you find out
  - when
  'no':
  - did someone phone you with it
  - did you know before you slept
  none:
  - who posted
  - what time did you wake
- about: server room
  sentence: We don't have one. It's all in the cloud.
  answers:
  - where are the servers
  'no':
  - is there a server room
  - could someone unplug them in the office
  'yes':
  - hosted elsewhere?
  none:
  - which provider
  - was it cloudy
- about: me, record
  sentence: I was suspended from school for hacking, but the police weren't involved.
  answers:
  - what happened at school
  'yes':
  - ever hacked anything
  - were you punished
  'no':
  - were you arrested for it
  none:
  - what did you hack
  - for how long
- about: 'item: VPN log'
  sentence: The VPN log shows your account connecting at 2.14.
  answers:
  - your account was on the VPN at 2.14
  - the logs have you connecting after two
  - remote access records show your login that night
  none:
  - your badge opened the office at 2.14
  - a housemate heard you typing
  - your phone was unlocked at two
- about: 'item: script'
  sentence: A deletion script was recovered from your laptop.
  answers:
  - we recovered the wipe script from your machine
  - the code that deleted everything was on your laptop
  - forensics undeleted your little program
  none:
  - a customer list was on your USB stick
  - you searched how to erase logs
  - Priya says you wrote something like it
- about: 'item: job offer'
  sentence: A rival's offer letter promises you a bonus for new clients.
  answers:
  - the competitor offered you a bonus for bringing customers
  - I've read your offer letter
  - your new contract pays you per client
  none:
  - the rival paid you ten grand
  - your resignation letter is furious
  - a client says you approached them
- about: 'item: Slack message'
  sentence: You told Dev on Slack that you could end the company in one line.
  answers:
  - you messaged Dev that one line would finish the firm
  - what about your Slack boast
  - we have the chat where you say you could kill the company
  none:
  - Dev saw you at the founder's desk
  - you tweeted about the outage
  - you left a bad review of the company
- about: 'item: backup ticket'
  sentence: You closed the ticket on the failing backups without fixing them.
  answers:
  - you closed that backup ticket yourself
  - the tracker shows you marked the backup fault done
  - this ticket proves you knew about the backups
  none:
  - the backup drive was in your room
  - you got a parking ticket that night
  - the auditor says you lied to her
