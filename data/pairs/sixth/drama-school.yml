- about: what happened
  sentence: I took the tube to the academy.
  answers:
  - How did you travel in?
  none:
  - Who did you sit with in the canteen?
  - Which hospital is he in?
  - When is opening night?
  - How many people auditioned?
  - Were you alone in the cab?
- about: what happened
  sentence: I warmed up in the dance studio with Felix.
  answers:
  - Who did you do your stretches with?
  none:
  - How long have you been at the academy?
  - Did he ever make fun of you?
  - How come you know his part by heart?
  - What have you got against Felix?
- about: what happened
  sentence: I auditioned for Hamlet in the main hall.
  answers:
  - Did you try out for the play?
  - Where were the auditions held?
  none:
  - Which speech did you do at the audition?
  - Who's in charge of wardrobe?
  - Who did you sit with in the canteen?
  - Where is your accent from?
  - Is the rug part of the set?
  - What costumes are in that hamper?
  - What's the prompter's name?
  - Does Miss Devereux suspect you?
  - Has anyone examined the stage?
  - Who else was on the register?
  - Who did the casting?
  - Who was next to you at the side of the stage?
  - Will the play still go ahead?
- about: what happened
  sentence: Miss Devereux gave the lead to Jasper.
  answers:
  - Who got the big part?
  - Who did the casting?
  none:
  - Why did she choose Jasper?
  - Whose torch was it?
  - Who drew the marks in the first place?
  - Does Miss Devereux suspect you?
  - Had you been promised the lead?
- about: what happened
  sentence: I cried in the wardrobe room.
  answers:
  - were you upset
  none:
  - Are you any good at dance?
  - What's the password to your laptop?
  - Which hospital is he in?
  - When is opening night?
- about: what happened
  sentence: I ate a salad in the canteen.
  answers:
  - Did you have lunch?
  none:
  - Did you take any books out of the library?
  - Where did you clean yourself up?
  - Who shares your dressing room?
- about: what happened
  sentence: Jasper mocked my accent in front of the class.
  answers:
  - Did he ever make fun of you?
  - Did the others hear him tease you?
  none:
  - Where is your accent from?
  - Why ring your dad?
  - Who teaches voice?
  - Did Jasper say thank you?
  - Did the class laugh?
  - When did you memorise the speeches?
- about: what happened
  sentence: I phoned my father to ask for the fees.
  answers:
  - Why ring your dad?
  none:
  - Did your father say yes?
  - Who paid for the taxi?
  - Why would you do such a thing?
  - Did they accept your offer?
  - Who did you contact about the first night?
- about: what happened
  sentence: I learned Jasper's lines in the library.
  answers:
  - How come you know his part by heart?
  - When did you memorise the speeches?
  none:
  - Did you take any books out of the library?
  - Did you skip any lessons?
  - Who teaches voice?
  - Who drew the marks in the first place?
  - What's the prompter's name?
  - What did the porter find?
  - What were you looking up online?
  - Did anyone teach you to use tools?
- about: what happened
  sentence: I worked a shift at the wine bar.
  answers:
  - Do you have a job on the side?
  none:
  - Are you any good at dance?
  - Do you often get headaches?
  - Which pub were you in?
- about: what happened
  sentence: I shared a taxi home with Priya.
  answers:
  - How did you get back that night?
  - Were you alone in the cab?
  none:
  - How did you travel in?
  - What does the wine bar pay?
  - Who paid for the taxi?
  - Does anyone share your bedsit?
  - Who rang for help?
  - Who went with him in the ambulance?
- about: what happened
  sentence: I read about stage traps on my laptop.
  answers:
  - Did you do any research?
  - What were you looking up online?
  none:
  - Why is your browser empty?
  - Does the fire escape lead to the stage?
  - When did you first think of the trapdoor?
- about: what happened
  sentence: I overslept at my bedsit.
  answers:
  - Did you get up on time?
  none:
  - How far did he fall?
  - Are you the official understudy?
- about: what happened
  sentence: I missed the voice class.
  answers:
  - Did you skip any lessons?
  none:
  - How long have you been at the academy?
  - Which speech did you do at the audition?
  - How many people auditioned?
  - Did the others hear him tease you?
  - Did the class laugh?
  - Did you shout a warning?
- about: what happened
  sentence: I stole the stage key from the porter's lodge.
  answers:
  - Where did you get the key?
  - When did you nick it from the lodge?
  none:
  - What does the wine bar pay?
  - What's the password to your laptop?
  - Where was the porter when you took it?
  - Whose torch was it?
  - How many bolts are there?
  - Where did you get the spanner?
  - How did Felix come to have the key?
  - Who shares your dressing room?
  - Where were the auditions held?
- about: what happened
  sentence: I crawled under the stage with a torch.
  answers:
  - Have you been beneath the boards?
  - How did you see down there in the dark?
  none:
  - What did you do to the trap?
  - Which tool did you use?
  - Does the fire escape lead to the stage?
  - How many stage keys are there?
  - Was it sabotage?
  - Did anyone teach you to use tools?
- about: what happened
  sentence: I loosened the trapdoor bolts with a spanner to get the part.
  answers:
  - What did you do to the trap?
  - Why would you do such a thing?
  - Which tool did you use?
  - Was it sabotage?
  none:
  - How did you stop people noticing the hatch?
  - Did the doublet fit?
- about: what happened
  sentence: I covered the trapdoor with a rug.
  answers:
  - What did you do to the trap?
  - How did you stop people noticing the hatch?
  none:
  - Is the rug part of the set?
  - When did you first think of the trapdoor?
- about: what happened
  sentence: I moved Jasper's chalk mark.
  answers:
  - Did you change where he was meant to stand?
  none:
  - What happened to Jasper?
  - When did you nick it from the lodge?
- about: what happened
  sentence: I hid the spanner in a costume hamper.
  answers:
  - Where's the wrench?
  none:
  - Where did you get the spanner?
  - What costumes are in that hamper?
  - Have you worn his costume?
  - What did you get for the watch?
- about: what happened
  sentence: Priya tested the lights.
  answers:
  - Who did the lighting check?
  none:
  - Were the lights up or down when he fell?
- about: what happened
  sentence: I fenced with Felix in the gym.
  answers:
  - Did you do any swordplay?
  none:
  - Who did you do your stretches with?
  - Is Felix better than you at fencing?
  - How far did he fall?
  - What have you got against Felix?
  - Have you visited him?
- about: what happened
  sentence: I brought Jasper a coffee.
  answers:
  - Did you fetch him anything to drink?
  none:
  - Did you have lunch?
  - Did your father say yes?
  - Did Jasper say thank you?
  - Did you get him flowers?
  - Have you visited him?
  - Did you go for a drink?
- about: what happened
  sentence: I stood in the wings with the prompter.
  answers:
  - Where were you watching from?
  - Who was next to you at the side of the stage?
  none:
  - Did you get up on time?
  - Have you been beneath the boards?
  - Did you do any swordplay?
  - Did the run-through carry on?
  - Did you volunteer to step in?
  - How did you see down there in the dark?
  - Could somebody else have fallen through?
  - Did you shout a warning?
- about: what happened
  sentence: Jasper fell through the trapdoor.
  answers:
  - What happened to Jasper?
  - What time was the accident?
  none:
  - Why did she choose Jasper?
  - Could somebody else have fallen through?
- about: what happened
  sentence: Felix called an ambulance.
  answers:
  - Who rang for help?
  none:
  - Did you mean to kill him?
  - Were the lights up or down when he fell?
  - Is Felix better than you at fencing?
  - Who went with him in the ambulance?
  - Has Felix looked in his bag?
  - Is there something between those two, Priya and Felix?
  - Who called it off?
- about: what happened
  sentence: Miss Devereux cancelled the rehearsal.
  answers:
  - Did the run-through carry on?
  - Who called it off?
  none:
  - Will the play still go ahead?
- about: what happened
  sentence: I slipped the key into Felix's bag to frame him.
  answers:
  - Did you try to pin it on someone?
  - How did Felix come to have the key?
  none:
  - How many bolts are there?
  - Did you mean to kill him?
  - Did you change where he was meant to stand?
  - Where's the wrench?
  - Has Felix looked in his bag?
  - How many stage keys are there?
- about: what happened
  sentence: I washed grease off my hands in the dressing room.
  answers:
  - Where did you clean yourself up?
- about: what happened
  sentence: I offered to take over the role.
  answers:
  - Did you volunteer to step in?
  none:
  - Did you try out for the play?
  - Who got the big part?
  - were you upset
  - Do you have a job on the side?
  - Did they accept your offer?
  - Had you been promised the lead?
  - Are you the official understudy?
- about: what happened
  sentence: The porter inspected the stage.
  answers:
  - Has anyone examined the stage?
  none:
  - Who's in charge of wardrobe?
  - Who did the lighting check?
  - What did the porter find?
- about: what happened
  sentence: I sent tulips to the hospital.
  answers:
  - Did you get him flowers?
  none:
  - How badly is he hurt?
  - Did you hock anything?
  - Do you often get headaches?
- about: what happened
  sentence: I emailed an agent about the opening night.
  answers:
  - Who did you contact about the first night?
  none:
  - How did you get back that night?
  - What time was the accident?
  - When did you sign in?
  - Who else was on the register?
  - Has the agent written back?
- about: what happened
  sentence: I cleared my search history.
  answers:
  - Why is your browser empty?
  none:
  - Did you do any research?
  - Where does Priya live?
- about: what happened
  sentence: I drank gin with Priya at the Garrick Arms.
  answers:
  - Did you go for a drink?
  - Which pub were you in?
  none:
  - Did you fetch him anything to drink?
  - What did you tell Priya over the gin?
  - Taken any medicine?
- about: what happened
  sentence: I tried on Jasper's doublet.
  answers:
  - Have you worn his costume?
  none:
  - Did you try to pin it on someone?
  - Did the doublet fit?
- about: what happened
  sentence: Priya kissed Felix on the fire escape.
  answers:
  - Is there something between those two, Priya and Felix?
  none:
  - What did you tell Priya over the gin?
  - Where does Priya live?
- about: what happened
  sentence: I pawned my watch in Camden.
  answers:
  - Did you hock anything?
  none:
  - How much are the fees?
  - Where did you get the key?
  - Where was the porter when you took it?
  - Where were you watching from?
  - What did you get for the watch?
- about: what happened
  sentence: I signed the register.
  answers:
  - When did you sign in?
  none:
  - How much are the fees?
  - Does anyone share your bedsit?
  - Has the agent written back?
- about: what happened
  sentence: I took an aspirin at home.
  answers:
  - Taken any medicine?
  none:
  - How badly is he hurt?
