version: 1
title: A Night at the Harbour
interview: 2022-01-02 10:00

suspects:
  nora: {name: Nora Quill, gender: female, home: cottage, facts: {job: I mend nets.}}

people:
  otto: {name: Otto Lind, gender: male}
  vera: {name: Vera Stone, gender: female}

places:
  port: {name: Saltby, type: town}
  cottage: {name: my cottage, type: house, in: port}
  harbour: {name: the harbour, type: harbour, in: port}
  shed: {name: the shed, type: shed, in: harbour}
  island: {name: Gull Island, type: island}

things:
  rope: a rope
  sail: the sail
  needle: a needle
  boat: {name: a boat, type: boat}

events:
  - {id: buying, time: 2021-12-31 20:00 to 21:00, action: buy, theme: rope, agent: otto, place: harbour}
  - {id: sewing, time: 21:00 to 23:00, action: sew, theme: sail, manner: needle, place: shed}
  - {id: sleeping, time: 23:00 to 07:00, action: sleep, place: cottage}
  - {id: tying, time: 2022-01-01 07:00 to 08:00, action: tie up, theme: boat, manner: rope, place: harbour}
  - {id: crossing, time: 08:00 to 09:30, action: travel, manner: boat, place: harbour, destination: island}
  - {id: teaching, time: 09:30 to 12:00, action: teach, theme: vera, place: island, reason: to earn a living}
