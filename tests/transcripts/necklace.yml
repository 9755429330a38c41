# The questions of the first Virtual Suspect prototype, from section 3.1.5 of Baptista's thesis.
- name: the thirteen original questions
  start: {case: necklace, mode: honest}
  turns:
    - say: Did you meet with John Frey when you were on Silvermoon City?
      agrees: true
    - say: >-
        We found the stolen necklace inside John Frey's office. Did you sell him the stolen
        necklace?
      agrees: true
    - say: You bought a ticket to SilverMoon City. Why did you go there?
      has: [to find a buyer]
    - say: Did you go to the jewelry store on March 3rd and 4th?
      agrees: true
    - say: Did Jaime give you John Frey's contact?
      agrees: true
    - say: Do you know what was stolen from the jewelry shop?
      has: [necklace]
    - say: Did you ever hear about John Frey?
      agrees: true
    - say: Did you ever go to SilverMoon City in the past days?
      agrees: true
    - say: We know that the delivery boy is your neighbour. Did you talk to him?
      agrees: false
    - say: Where were you on March 5th between 4.00 and 4.30 in the morning?
      has: [jewelry shop]
    - say: Do you know the delivery boy that delivered the stolen necklace?
      agrees: true
    - say: Do you know Jaime, John Frey's associate?
      agrees: true
    - say: You were seen near the jewelry shop on March 4th. Why were you there?
      has: [delivery]
