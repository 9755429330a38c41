version: 1
suspects: {ann: Ann, bob: Bob}
people: {cy: Cy}
places: {home: my house}
events:
  - {time: 2024-05-31 09:00 to 10:00, subject: ann, agent: bob, action: talk, place: home}
  - {time: 10:00 to 11:00, subject: cy, action: rest, place: home}  # expect: unused witnesses
