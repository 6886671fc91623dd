# en.yaml explains the layout.
request: pon una alarma {time} {half}
halves:
  am: [a. m., de la madrugada]
  pm: [pm]
times: &times
  0: ["a las {h}", "para las {h} en punto", "a las {digits}:00 horas"]
  5: ["a las {h} y cinco", "a las {h} con cinco minutos"]
  15: ["a las {h} y cuarto", "a las {h} quince"]
  30: ["a las {h} y media", "para las {digits}.30", "a las {h} treinta"]
  45: ["a las {h} cuarenta y cinco", "a las {h} y cuarenta y cinco"]
  -10: ["a las {h} menos diez", "diez para las {h}", "a las 10 para las {h}"]
  -15: ["a las {h} menos cuarto", "al cuarto para las {h}"]
day_times:
  halves:
    am: [de la mañana, mañana por la mañana]
    pm: [de la tarde]
  times: *times
late_times:
  0: ["despiértame a las {h} horas", "alarma a las {digits} hs"]
  45: ["alarma {digits}:45", "despiértame a las {h} cuarenta y cinco"]

sentences:
  deshazlo: [UNDO, {}]
  despiértame a las 7, no, a las 8: [SET_ALARM, {time: "08:00", date: 2027-01-05}]
  despierta a Lucía a las 7: [SET_ALARM, {time: "07:00", date: 2027-01-05, place: Lucía}]
  alarma a las cinco de la noche: [SET_ALARM, {time: "17:00", date: 2027-01-05}]
  pon la alarma del gimnasio de las 7 a las 8: [CHANGE_ALARM, {times: ["07:00", "19:00"], label: gimnasio, kind: alarm, new_times: ["08:00", "20:00"]}]
  ¿Me despiertas mañana a las siete menos cuarto?: [SET_ALARM, {time: "06:45", date: 2027-01-05}]
  para mañana pon una alarma a las 7: [SET_ALARM, {time: "07:00", date: 2027-01-05}]
  ponme la alarma diez para las siete: [SET_ALARM, {time: "06:50", date: 2027-01-05}]
  alarma a las doce de la noche: [SET_ALARM, {time: "00:00", date: 2027-01-05}]
  alarma a las 12 de la mañana: [SET_ALARM, {time: "12:00", date: 2027-01-05}]
  despiértame a las 7 para no llegar tarde: [SET_ALARM, {time: "07:00", date: 2027-01-05, label: no llegar tarde}]
  despiértame el lunes 21: [SET_ALARM, unclear_time, {}]
  despiértame en hora y media: [SET_ALARM, {duration: 5400}]
  pon una alarma en 2 horas y 10 minutos: [SET_ALARM, {duration: 7800}]
  alarma el jueves a las 6: [SET_ALARM, {time: "06:00", date: 2027-01-07}]
  alarma los jueves a las 6: [SET_ALARM, {time: "06:00", days: [thu]}]
  alarma el primero de cada mes a las 9: [SET_ALARM, {time: "09:00", day_of_month: 1}]
  recuérdame apagar el horno en 10 minutos: [SET_ALARM, {duration: 600, reminder: true, message: apagar el horno}]
  recuérdame no comer a las 9: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: no comer}]
  recuérdame las tres pastillas a las 9: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: las tres pastillas}]
  recuérdame que tengo dentista mañana a las 10: [SET_ALARM, {time: "10:00", date: 2027-01-05, reminder: true, message: tengo dentista}]
  recordar comprar pan mañana a las 9: [SET_ALARM, {time: "09:00", date: 2027-01-05, reminder: true, message: comprar pan}]
  avísame en 10 minutos para sacar el pollo: [SET_ALARM, {duration: 600, label: sacar el pollo}]
  pon una alarma | no, a las 8: [SET_ALARM, {time: "08:00", date: 2027-01-05}]
  pon una alarma | no a las 8: [SET_ALARM, negated, {}]
  ¿tengo una alarma a las 7?: [GET_ALARMS, {query: list, kind: alarm, times: ["07:00", "19:00"]}]
  ¿mi alarma a las 19?: [GET_ALARMS, {query: list, kind: alarm, times: ["19:00"]}]
  cuánto falta para mi alarma: [GET_ALARMS, {query: time_left, kind: alarm}]
  cambia la alarma de las 10 para las 11: [CHANGE_ALARM, {kind: alarm, times: ["10:00", "22:00"], new_times: ["11:00", "23:00"]}]
  retrasa la alarma de las 7 diez minutos: [CHANGE_ALARM, {kind: alarm, times: ["07:00", "19:00"], shift: 600}]
  posponer mi alarma por 5 minutos: [CHANGE_ALARM, {kind: alarm, shift: 300}]
  desactiva el despertador por una semana: [SKIP_ALARM, {kind: alarm, until: 2027-01-11}]
  que no suene la alarma mañana: [CANCEL_ALARM, {kind: alarm, date: 2027-01-05, "off": true}]
  borra las dos alarmas: [CANCEL_ALARM, {kind: alarm, all: true}]
  "ringing: posponer": [SNOOZE_ALARM, {}]
  "ringing: pospón la alarma de las 19": [SNOOZE_ALARM, {kind: alarm, times: ["19:00"]}]
  "ringing: suspende la alarma 5 minutos": [SNOOZE_ALARM, {kind: alarm, duration: 300}]
  "ringing: no más alarma": [STOP_ALARM, {kind: alarm}]
  "ringing: para": [STOP_ALARM, {}]
  "ringing: para la alarma": [STOP_ALARM, {kind: alarm}]
  cuánto tiempo lleva encendido el DevKit: [GET_STATS, {metric: uptime}]
  anota que tengo el coche en la planta 3: [ADD_NOTE, {text: tengo el coche en la planta 3}]
  lee las tres últimas notas: [GET_NOTES, {count: 3}]
  borra todas mis notas: [DELETE_NOTES, {all: true}]

  despiértame a las 6 hora del este: [SET_ALARM, other_zone, {}]
  recuérdame a las 21 20 euros para Ana: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: 20 euros para Ana}]

answers:
  sí, bórralas: {confirmed: true}
  no gracias: {confirmed: false}
  la primera: {index: 0}
  las dos: {choice: {all: true}}
  la de las dos: {choice: {times: ["02:00", "14:00"]}}

not_ours:
  - activa la alarma de casa
  - pon un temporizador de 5 minutos
  - avísame en 5 minutos
  - sube las persianas cuando suene mi alarma
  - pon la calefacción a 20 cuando me despierte
  - recuerda mis gustos
  - recuerda que me encanta esta canción
  - apunta peras en la lista del mercado
  - "panel: activa la alarma"
  - "ringing: para la música"
