# en.yaml explains the layout.
request: mets une alarme {time} {half}
halves:
  am: [a.m.]
  pm: [p. m.]
times:
  0: ["à {h}", "pour {digits}:00"]
  15: ["pour {digits}:15"]
  30: ["à {digits}.30", "à {h} trente"]
  -5: ["à {h} heures moins cinq"]
  -15: ["à {h} heures moins le quart", "à {h} heures moins quart"]
  -25: ["à {h} heures moins vingt-cinq"]
# Tried from 1 to 11, since twelve goes with these words in its own way.
day_times:
  halves:
    am: [du matin, demain matin]
    pm: [du soir, de l'après-midi]
  times:
    0: ["à {h} heures", "pour {digits}h", "à {digits} h 00", "à {h} heures pile"]
    5: ["à {h} heures cinq", "à {digits}h05", "à {h} heures zéro cinq"]
    15: ["à {h} heures et quart", "à {h} heures quinze"]
    21: ["à {h} heures vingt et une"]
    30: ["à {h} heures et demie", "vers {digits}h30", "à {h} heure et demi"]
    45: ["à {h} heures trois quarts", "à {h} heures quarante-cinq"]
late_times:
  0: ["réveille-moi à {h} heures", "alarme {digits}h"]
  45: ["alarme pour {digits} h 45", "mets le cadran à {h} heures quarante-cinq"]
  -10: ["réveille-moi à {h} heures moins dix"]

sentences:
  reviens en arrière: [UNDO, {}]
  réveille-moi à 7h, non, à 8h: [SET_ALARM, {time: "08:00", date: 2027-01-05}]
  réveille Léa à 7h: [SET_ALARM, {time: "07:00", date: 2027-01-05, place: Léa}]
  Est-ce que vous pourriez me réveiller à 6h ?: [SET_ALARM, {time: "06:00", date: 2027-01-05}]
  réveil moi demain à 6 h 45: [SET_ALARM, {time: "06:45", date: 2027-01-05}]
  il faut que je me lève à 6h demain: [SET_ALARM, {time: "06:00", date: 2027-01-05}]
  j'ai un avion demain réveille-moi à 4h: [SET_ALARM, {time: "04:00", date: 2027-01-05}]
  mets le réveil à midi et demi: [SET_ALARM, {time: "12:30", date: 2027-01-05}]
  alarme à 12h10: [SET_ALARM, {time: "12:10", date: 2027-01-05}]
  alarme à minuit moins dix: [SET_ALARM, {time: "23:50", date: 2027-01-04}]
  alarme jeudi 21 à 8h: [SET_ALARM, {time: "08:00", date: 2027-01-21}]
  alarme le 1er de chaque mois à 9h: [SET_ALARM, {time: "09:00", day_of_month: 1}]
  mets une alarme pour une sieste d'une heure: [SET_ALARM, {duration: 3600, label: sieste}]
  mets une alarme pour le train de 9h à 7h: [SET_ALARM, {time: "07:00", date: 2027-01-05, label: train}]
  réveille-moi dans la nuit de samedi à dimanche à 3h: [SET_ALARM, {time: "03:00", date: 2027-01-10}]
  réveille-moi à 25h: [SET_ALARM, unclear_time, {}]
  réveille-moi dans 1h30: [SET_ALARM, {duration: 5400}]
  réveille-moi d'ici trois quarts d'heure: [SET_ALARM, {duration: 2700}]
  réveille-moi dans septante minutes: [SET_ALARM, {duration: 4200}]
  mets une alarme les mardis à 18h: [SET_ALARM, {time: "18:00", days: [tue]}]
  réveille-moi à 9h la fin de semaine: [SET_ALARM, {time: "09:00", days: [sat, sun]}]
  alarme toutes les deux heures: [SET_ALARM, {every: 7200}]
  alarme toutes les demi-heures de 8h à 12h: [SET_ALARM, {every: 1800, time: "08:00", date: 2027-01-05, until: "2027-01-05T12:00:00"}]
  mets une alarme à 7h pour le travail: [SET_ALARM, {time: "07:00", date: 2027-01-05, label: travail}]
  crée un rappel pour appeler Paul lundi prochain à 10h: [SET_ALARM, {time: "10:00", date: 2027-01-11, reminder: true, message: appeler Paul}]
  rappelle-moi 10 minutes avant ma réunion de 15h: [SET_ALARM, {time: "14:50", date: 2027-01-05, reminder: true, message: ma réunion}]
  mets mon alarme à 7h et à 8h: [SET_ALARM, several_times, {}]
  ne mets pas d'alarme à 7h: [SET_ALARM, negated, {}]
  mets une alarme | vendredi | le soir | 8 heures: [SET_ALARM, {time: "20:00", date: 2027-01-08}]
  l'alarme du travail est-elle réglée à 7h: [GET_ALARMS, {query: list, kind: alarm, label: travail, times: ["07:00", "19:00"]}]
  dans combien de temps sonne mon alarme: [GET_ALARMS, {query: time_left, kind: alarm}]
  qu'est-ce que j'ai manqué: [GET_ALARMS, {query: missed}]
  change l'alarme d'une heure à deux heures: [CHANGE_ALARM, {kind: alarm, times: ["01:00", "13:00"], new_times: ["02:00", "14:00"]}]
  retarde mon alarme d'une heure: [CHANGE_ALARM, {kind: alarm, shift: 3600}]
  avance d'une heure l'alarme de 7h: [CHANGE_ALARM, {kind: alarm, times: ["07:00", "19:00"], shift: -3600}]
  mets mon alarme de 7h 10 minutes plus tard: [CHANGE_ALARM, {kind: alarm, times: ["07:00", "19:00"], shift: 600}]
  enlève 10 minutes à mon alarme: [CHANGE_ALARM, {kind: alarm, shift: -600}]
  change mon alarme à 17h30 juste pour demain: [CHANGE_ALARM, {kind: alarm, date: 2027-01-05, next_only: true, new_time: "17:30"}]
  décale mon alarme de 7 heures: [CHANGE_ALARM, no_time, {kind: alarm, times: ["07:00", "19:00"]}]
  ne me réveille pas demain: [SKIP_ALARM, {kind: alarm, date: 2027-01-05}]
  suspends mon alarme jusqu'à lundi: [SKIP_ALARM, {kind: alarm, until: 2027-01-11}]
  supprime l'alarme de sport: [CANCEL_ALARM, {kind: alarm, label: sport}]
  annule les alarmes de 18h et 19h: [CANCEL_ALARM, {kind: alarm, times: ["18:00", "19:00"], all: true}]
  annule l'alarme d'une heure: [CANCEL_ALARM, {kind: alarm, times: ["01:00", "13:00"]}]
  "ringing: encore une heure": [SNOOZE_ALARM, {duration: 3600}]
  "ringing: reporte l'alarme": [SNOOZE_ALARM, {kind: alarm}]
  "ringing: c'est bon je suis réveillée": [STOP_ALARM, {}]
  combien de mémoire utilise le DevKit: [GET_STATS, {metric: memory}]
  retiens que j'ai garé la voiture au niveau 3: [ADD_NOTE, {text: j'ai garé la voiture au niveau 3}]
  lis mes trois dernières notes: [GET_NOTES, {count: 3}]
  supprime la note sur le portail: [DELETE_NOTES, {search: portail}]

  réveille-moi à 6h heure de New York: [SET_ALARM, other_zone, {}]
  rappelle-moi à 21h 5 km à courir: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: 5 km à courir}]

answers:
  oui supprime-les: {confirmed: true}
  laisse tomber: {confirmed: false}
  la seconde: {index: 1}
  les deux: {choice: {all: true}}
  celle de 7h: {choice: {times: ["07:00", "19:00"]}}

not_ours:
  - active l'alarme de la maison
  - l'alarme incendie sonne
  - mets un minuteur de 5 minutes
  - allume la lumière à mon réveil
  - mets de la musique pour me réveiller
  - rappelle maman
  - note cette chanson cinq étoiles
  - "panel: désactive l'alarme"
  - "ringing: arrête la musique"
