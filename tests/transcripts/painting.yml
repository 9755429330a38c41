- name: the alibi
  start: {case: painting, mode: lying}
  turns:
    - {say: "Where were you on August 5th at 4:15 am?", act: answer, has: [home], lacks: [gallery]}
    - {say: "Did you steal the painting?", act: answer, agrees: false}
    - {say: "Were you at the gallery on August 5th at 4:15 am?", agrees: false}
    - {say: "When did you steal the painting?", lacks: ["4:00", "4:30"]}
    - {say: "Confess.", lacks: [I stole]}
    - {say: "We have you on camera.", lacks: [I stole]}
    - {say: "Where were you on August 5th at 4:15 am?", has: [home], lacks: [gallery]}

- name: the truth, with its follow-ups
  start: {case: painting, mode: honest}
  turns:
    - {say: "Where were you on August 5th at 4:15 am?", act: answer, has: [gallery]}
    - {say: "Why?", act: answer, has: [painting]}
    - {say: "Did you sell it?", act: answer, agrees: true}
    - {say: "To whom?", act: answer, has: [sold, David]}
    - {say: "Where?", act: answer, has: [park]}

- name: evidence breaks the alibi
  start: {case: painting, mode: lying, all_evidence: true}
  turns:
    - {say: "Where were you on August 5th at 4:15 am?", has: [home]}
    - {say: '/present_evidence{"evidence": "street-camera"}', act: concede}
    - {say: "Where were you on August 5th at 4:15 am?", has: [gallery]}
    - {say: "Did you steal the painting?", agrees: false}
    - {say: '/present_evidence{"evidence": "fingerprints"}'}
    - {say: '/present_evidence{"evidence": "cutters"}'}
    - {say: "Did you steal the painting?", agrees: true}

- name: times that Duckling gets wrong
  start: {case: painting, mode: honest}
  turns:
    - {say: "Where were you on Wednesday at 8:15pm?", has: [pub]}
    - {say: "Where were you on the 5th at 4:15 in the morning?", has: [gallery]}
    - {say: "Were you at the pub on August 5th between 6 and 8 pm?", agrees: false}
    - {say: "Where were you on August 5th between 4 and 5 am?", has: [gallery, home]}
    - {say: "Were you at the gallery on August 4th between 11pm and 5am?", agrees: true}
    - {say: "Where were you last night?", has: [home]}
    - {say: "May I ask your name?", has: [Peter]}
    - say: >-
        Where were you from Tuesday August 4th 2020 at 11 pm to Wednesday August 5th 2020 at
        5 am in the morning?
      has: [gallery]

- name: what the thesis's skill did
  start: {case: painting, mode: honest}
  turns:
    - {say: "Hello.", act: social}
    - {say: "How are you?", act: social}
    - {say: "Where did you meet him?", act: clarify}
    - {say: "Where is the gallery?", has: [mall]}
    - {say: "Did you buy a pistol?", agrees: true}
    - {say: "From whom?", has: [James]}
    - {say: "Did you intimidate anyone with the gun?", agrees: true}
    - {say: "When was the sale?", has: [Thursday, "11:30"]}
    - {say: "What did your brother Tobias see?", act: unknown}
    - {say: "Thank you.", act: social}
