# en.yaml explains the layout.
request: stel een wekker in {time} {half}
halves:
  am: ["'s ochtends", "’s morgens", in de voormiddag]
  pm: [p.m., in de namiddag]
times:
  0: ["om {h} uur", "voor {h} uur", "op {digits}:00 uur", "om {digits}u", "om een uur of {h}"]
  5: ["om vijf over {h}", "om {h} uur vijf", "om {digits}u05"]
  10: ["om tien na {h}", "om 10 minuten over {h}"]
  15: ["om kwart over {h}", "om kwart na {h}", "om {h} uur 15"]
  30: ["om {h} uur dertig", "voor {digits}.30 uur", "om {digits}u30", "om {h} dertig"]
  -10: ["om tien voor {h}", "voor 10 voor {h}"]
  -15: ["om kwart voor {h}"]
  -25: ["om vijf over half {h}", "om 5 na half {h}"]
  -30: ["om half {h}", "voor half {h}", "om half{h}"]
  -40: ["om tien voor half {h}"]
late_times:
  0: ["zet om {h} uur een wekker", "wekker op {digits}.00 uur"]
  45: ["maak me om {digits}u45 wakker", "wek me om {h} uur vijfenveertig"]

sentences:
  maak dat ongedaan: [UNDO, {}]
  wek me om 7 uur, nee, om 8 uur: [SET_ALARM, {time: "08:00", date: 2027-01-05}]
  wek Sanne om 7 uur: [SET_ALARM, {time: "07:00", date: 2027-01-05, place: Sanne}]
  wijzig mijn wekker in 6 uur: [CHANGE_ALARM, {kind: alarm, new_times: ["06:00", "18:00"]}]
  maak me morgenochtend om half zeven wakker: [SET_ALARM, {time: "06:30", date: 2027-01-05}]
  kunt ge mij morgenvroeg om halfacht wakker maken: [SET_ALARM, {time: "07:30", date: 2027-01-05}]
  wekker voor vrijdagavond om 7 uur: [SET_ALARM, {time: "19:00", date: 2027-01-08}]
  wek me vannacht om één uur: [SET_ALARM, {time: "01:00", date: 2027-01-05}]
  zet een wekker om half één 's middags: [SET_ALARM, {time: "12:30", date: 2027-01-05}]
  stel een alarm in op 15 maart om 7 uur: [SET_ALARM, {time: "07:00", date: 2027-03-15}]
  laat me morgen tot 9 uur slapen: [SET_ALARM, {time: "09:00", date: 2027-01-05}]
  ik moet om 9 uur op het werk zijn, maak me om 7 uur wakker: [SET_ALARM, {time: "07:00", date: 2027-01-05}]
  wek me over 2 uur: [SET_ALARM, {duration: 7200}]
  wek me over drie kwartier: [SET_ALARM, {duration: 2700}]
  wek me binnen anderhalf uur: [SET_ALARM, {duration: 5400}]
  wek me over een uur en tien minuten: [SET_ALARM, {duration: 4200}]
  zet een wekker over 10 minuten voor de pasta: [SET_ALARM, {duration: 600, label: pasta}]
  zet om de twee uur een alarm: [SET_ALARM, {every: 7200}]
  wekker ma t/m vr om 6 uur: [SET_ALARM, {time: "06:00", days: [mon, tue, wed, thu, fri]}]
  wek me elke morgen om 6 uur behalve in het weekend: [SET_ALARM, {time: "06:00", days: [mon, tue, wed, thu, fri]}]
  herinner me om 21 uur 2 pillen te nemen: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: 2 pillen te nemen}]
  herinner me er morgen om 9 uur aan de tandarts te bellen: [SET_ALARM, {time: "09:00", date: 2027-01-05, reminder: true, message: de tandarts te bellen}]
  kun je me morgen om 9 uur aan de tandarts herinneren: [SET_ALARM, {time: "09:00", date: 2027-01-05, reminder: true, message: de tandarts}]
  herinner me een uur voor de wedstrijd: [SET_ALARM, no_time, {reminder: true, message: de wedstrijd}]
  zet een wekker 30 minuten voor mijn vlucht: [SET_ALARM, no_time, {label: vlucht}]
  zet geen wekker voor 7 uur: [SET_ALARM, negated, {}]
  zet een wekker | morgenochtend | om kwart voor zes: [SET_ALARM, {time: "05:45", date: 2027-01-05}]
  zet een wekker | over een half uur: [SET_ALARM, {duration: 1800}]
  welke wekkers staan er aan: [GET_ALARMS, {query: list, kind: alarm, all: true}]
  gaat mijn wekker morgen af: [GET_ALARMS, {query: list, kind: alarm, date: 2027-01-05}]
  hoe lang nog tot de wekker gaat: [GET_ALARMS, {query: time_left, kind: alarm}]
  wat heb ik gemist: [GET_ALARMS, {query: missed}]
  verzet mijn wekker van 6 uur naar half 7: [CHANGE_ALARM, {kind: alarm, times: ["06:00", "18:00"], new_times: ["06:30", "18:30"]}]
  zet de wekker een kwartier vroeger: [CHANGE_ALARM, {kind: alarm, shift: -900}]
  verzet de wekker een uur: [CHANGE_ALARM, {kind: alarm, shift: 3600}]
  stel de wekker 10 minuten uit: [CHANGE_ALARM, {kind: alarm, shift: 600}]
  zet de wekker weer aan: [CHANGE_ALARM, {kind: alarm, enabled: true}]
  hernoem de wekker naar Werk: [CHANGE_ALARM, {kind: alarm, new_label: Werk}]
  sla de volgende wekker over: [SKIP_ALARM, {kind: alarm, next: true}]
  maak me morgen niet wakker: [SKIP_ALARM, {kind: alarm, date: 2027-01-05}]
  zet de wekker uit tot maandag: [SKIP_ALARM, {kind: alarm, until: 2027-01-11}]
  verwijder de wekker van 7 uur: [CANCEL_ALARM, {kind: alarm, times: ["07:00", "19:00"]}]
  haal al mijn wekkers voor morgen weg: [CANCEL_ALARM, {kind: alarm, date: 2027-01-05, all: true}]
  kun je de herinnering aan de tandarts verwijderen: [CANCEL_ALARM, {kind: reminder, label: tandarts}]
  zet de wekker af: [CANCEL_ALARM, {kind: alarm, "off": true}]
  verwijder de wekker niet: [CANCEL_ALARM, negated, {}]
  "ringing: nog vijf minuutjes": [SNOOZE_ALARM, {duration: 300}]
  "ringing: stel de wekker uit": [SNOOZE_ALARM, {kind: alarm}]
  "ringing: ik ben al wakker": [STOP_ALARM, {}]
  "ringing: zet hem uit": [STOP_ALARM, {}]
  hoe hoog is het CPU-gebruik: [GET_STATS, {metric: cpu}]
  wat is de processortemperatuur: [GET_STATS, {metric: temperature}]
  hoeveel geheugen gebruikt de DevKit: [GET_STATS, {metric: memory}]
  hoeveel schijfruimte is er nog vrij op de DevKit: [GET_STATS, {metric: disk}]
  hoe lang staat de DevKit al aan: [GET_STATS, {metric: uptime}]
  met welk netwerk is de DevKit verbonden: [GET_STATS, {metric: wifi}]
  is alles in orde met de DevKit: [GET_STATS, {metric: health}]
  hoe gaat het met de DevKit: [GET_STATS, {metric: all_stats}]
  "direct: hoe warm is het": [GET_STATS, {metric: temperature}]
  noteer dat de code 12:34 is: [ADD_NOTE, {text: "de code 12:34 is"}]
  "maak een privénotitie: pincode 1234": [ADD_NOTE, {text: pincode 1234, private: true}]
  voeg blauwe verf toe aan mijn notities: [ADD_NOTE, {text: blauwe verf}]
  maak een notitie | Melk kopen: [ADD_NOTE, {text: Melk kopen}]
  lees mijn laatste drie notities voor: [GET_NOTES, {count: 3}]
  wat heb ik over het hek genoteerd: [GET_NOTES, {search: hek}]
  verwijder mijn laatste notitie: [DELETE_NOTES, {count: 1}]
  wis al mijn notities: [DELETE_NOTES, {all: true}]

  wek me om 6 uur Engelse tijd: [SET_ALARM, other_zone, {}]
  herinner me om 21 uur 5 kilometer te lopen: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: 5 kilometer te lopen}]

answers:
  ja graag: {confirmed: true}
  nee: {confirmed: false}
  laat maar: {confirmed: false}
  de tweede: {index: 1}
  de laatste: {index: -1}
  allebei: {choice: {all: true}}
  die van 7 uur: {choice: {times: ["07:00", "19:00"]}}
  doe het licht aan: null

not_ours:
  - zet de kookwekker op 5 minuten
  - zet het alarmsysteem aan
  - staat het brandalarm aan
  - zet een wekker op mijn boodschappenlijst
  - zeg tegen Jan dat hij om 7 uur moet opstaan
  - dit liedje herinnert me aan de zomer
  - meld me aan voor de les om 19 uur
  - ik werd vandaag om 6 uur wakker
  - schrijf op Facebook hallo
  - "ringing: doe het licht uit"
  - "direct: hoe warm is het buiten"
  - "panel: zet het alarm uit"
