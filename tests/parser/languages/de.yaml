# en.yaml explains the layout.
request: stell einen Wecker {time} {half} ein
halves:
  am: [morgens, früh]
  pm: [p.m.]
times:
  0: ["um {h}", "auf {h} Uhr", "für {digits}:00 Uhr"]
  5: ["um fünf nach {h}", "um {h} Uhr fünf"]
  15: ["um Viertel nach {h}", "um {h} Uhr 15"]
  30: ["um {h} Uhr dreißig", "um {digits}.30 Uhr", "um {h} Uhr dreissig"]
  -10: ["um zehn vor {h}"]
  -15: ["um Viertel vor {h}", "um dreiviertel {h}"]
  -25: ["um fünf nach halb {h}"]
  -30: ["um halb {h}"]
  -35: ["um fuenf vor halb {h}"]
  -45: ["um viertel {h}"]
late_times:
  0: ["stell um {h} Uhr einen Wecker"]
  45: ["Wecker auf {digits}:45", "weck mich um {h} Uhr fünfundvierzig"]

sentences:
  mach das rückgängig: [UNDO, {}]
  weck mich um 1/2 7: [SET_ALARM, {time: "06:30", date: 2027-01-05}]
  weck mich um 7, nein, um 8: [SET_ALARM, {time: "08:00", date: 2027-01-05}]
  weck Lena um 7: [SET_ALARM, {time: "07:00", date: 2027-01-05, place: Lena}]
  erinnere mich um 17 Uhr, fürs Wochenende einzukaufen: [SET_ALARM, {time: "17:00", date: 2027-01-05, reminder: true, message: fürs Wochenende einzukaufen}]
  weck mich morgen früh um halb sieben: [SET_ALARM, {time: "06:30", date: 2027-01-05}]
  kannst du mich morgen um sieben wecken: [SET_ALARM, {time: "07:00", date: 2027-01-05}]
  Wecker für Freitagabend um 7: [SET_ALARM, {time: "19:00", date: 2027-01-08}]
  Wecker für Freitag Morgen um 2: [SET_ALARM, {time: "02:00", date: 2027-01-08}]
  Wecker um halb eins mittags: [SET_ALARM, {time: "12:30", date: 2027-01-05}]
  weck mich heute Nacht um 3: [SET_ALARM, {time: "03:00", date: 2027-01-05}]
  stell einen Wecker auf den 15. März um 7 Uhr: [SET_ALARM, {time: "07:00", date: 2027-03-15}]
  stell einen Wecker am 2.3. um 7 Uhr: [SET_ALARM, {time: "07:00", date: 2027-03-02}]
  weck mich in einer Viertelstunde: [SET_ALARM, {duration: 900}]
  weck mich in anderthalb Stunden: [SET_ALARM, {duration: 5400}]
  weck mich montags bis mittwochs um 6: [SET_ALARM, {time: "06:00", days: [mon, tue, wed]}]
  weck mich jeden Morgen um 6 außer am Wochenende: [SET_ALARM, {time: "06:00", days: [mon, tue, wed, thu, fri]}]
  erinnere mich um 21 Uhr daran, den Müll rauszubringen: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: den Müll rauszubringen}]
  kannst du mich morgen um 9 an den Zahnarzt erinnern: [SET_ALARM, {time: "09:00", date: 2027-01-05, reminder: true, message: den Zahnarzt}]
  erinnere mich um 21 Uhr 2 Tabletten zu nehmen: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: 2 Tabletten zu nehmen}]
  erinnere mich um 21 Uhr, 30 Minuten zu lesen: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: 30 Minuten zu lesen}]
  erinnere mich um 21 Uhr, meinen Wecker zu stellen: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: meinen Wecker zu stellen}]
  erstelle eine Erinnerung für 21 Uhr, die Blumen zu gießen: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: die Blumen zu gießen}]
  lass mich morgen bis 9 schlafen: [SET_ALARM, {time: "09:00", date: 2027-01-05}]
  ich muss um 9 im Büro sein, weck mich um 7: [SET_ALARM, {time: "07:00", date: 2027-01-05}]
  stell keinen Wecker für 7: [SET_ALARM, negated, {}]
  stell einen Wecker | morgen früh | um sechs: [SET_ALARM, {time: "06:00", date: 2027-01-05}]
  welche Wecker habe ich: [GET_ALARMS, {query: list, kind: alarm, all: true}]
  ist der Wecker an: [GET_ALARMS, {query: list, kind: alarm}]
  wie lange noch bis zum Wecker: [GET_ALARMS, {query: time_left, kind: alarm}]
  was habe ich verpasst: [GET_ALARMS, {query: missed}]
  verschiebe meinen Wecker von 6 auf halb 7: [CHANGE_ALARM, {kind: alarm, times: ["06:00", "18:00"], new_times: ["06:30", "18:30"]}]
  stell den Wecker 10 Minuten früher: [CHANGE_ALARM, {kind: alarm, shift: -600}]
  stell den Wecker 10 Minuten zurück: [CHANGE_ALARM, {kind: alarm, shift: 600}]
  pass den Wecker auf 17 Uhr an: [CHANGE_ALARM, {kind: alarm, new_time: "17:00"}]
  stell den Wecker stattdessen auf 17 Uhr: [CHANGE_ALARM, {kind: alarm, new_time: "17:00"}]
  erinnere mich nicht mehr an den Müll: [CANCEL_ALARM, {kind: reminder, label: Müll, "off": true}]
  lass den Wecker morgen ausfallen: [SKIP_ALARM, {kind: alarm, date: 2027-01-05}]
  setz den Wecker bis Montag aus: [SKIP_ALARM, {kind: alarm, until: 2027-01-11}]
  lösche den Sechs-Uhr-Wecker: [CANCEL_ALARM, {kind: alarm, times: ["06:00", "18:00"]}]
  lösche alle meine Wecker für morgen: [CANCEL_ALARM, {kind: alarm, date: 2027-01-05, all: true}]
  kannst du die Erinnerung an den Zahnarzt löschen: [CANCEL_ALARM, {kind: reminder, label: Zahnarzt}]
  ich möchte einen Wecker löschen: [CANCEL_ALARM, {kind: alarm}]
  stell den Wecker 10 Minuten später ein: [CHANGE_ALARM, {kind: alarm, shift: 600}]
  stell den Wecker ab: [CANCEL_ALARM, {kind: alarm, "off": true}]
  sag den Wecker für morgen ab: [CANCEL_ALARM, {kind: alarm, date: 2027-01-05, "off": true}]
  lösch den Wecker nicht: [CANCEL_ALARM, negated, {}]
  "ringing: noch fünf Minuten": [SNOOZE_ALARM, {duration: 300}]
  "ringing: ich bin wach": [STOP_ALARM, {}]
  wie hoch ist die CPU-Auslastung: [GET_STATS, {metric: cpu}]
  wie viel Speicherplatz ist auf dem DevKit frei: [GET_STATS, {metric: disk}]
  "direct: wie warm ist es": [GET_STATS, {metric: temperature}]
  notiere, dass der Code 12:34 ist: [ADD_NOTE, {text: "der Code 12:34 ist"}]
  lies meine letzten drei Notizen vor: [GET_NOTES, {count: 3}]
  was habe ich über das Tor notiert: [GET_NOTES, {search: Tor}]
  lösche alle meine Notizen: [DELETE_NOTES, {all: true}]

  weck mich um 6 Uhr New Yorker Zeit: [SET_ALARM, other_zone, {}]
  erinnere mich um 21 Uhr 5 Kilometer zu laufen: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: 5 Kilometer zu laufen}]

answers:
  ja bitte: {confirmed: true}
  vergiss es: {confirmed: false}
  den zweiten: {index: 1}
  beide: {choice: {all: true}}
  den um 7: {choice: {times: ["07:00", "19:00"]}}

not_ours:
  - schalte die Alarmanlage ein
  - ist der Feueralarm an
  - stell den Eierwecker auf 5 Minuten
  - schreib Milch auf die Einkaufsliste
  - schreib auf Facebook hallo
  - schick Max eine Nachricht, dass ich um 6 aufstehen muss
  - das Lied erinnert mich an den Sommer
  - "ringing: mach das Licht aus"
