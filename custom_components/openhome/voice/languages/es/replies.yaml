# What we say in Spanish. The comments in en/replies.yaml explain each entry.
# A time carries its article: "a la 1:30", "hasta las 2:00".

plurals:
  - { form: one, from: 1, to: 1 }
decimal_mark: ","
hours: 24
weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
months:
  [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
small_words: [el, la, los, las, un, una, mi, mis, de, del, a, al, para, que]
contractions:
  "de el ": "del "
  "de de ": "de "

regions:
  "419": &twelve_hours
    hours: 12
    texts:
      time: &with_half { one: "la {hour}:{minute} {half}", other: "las {hour}:{minute} {half}" }
      time_whole: *with_half
  CO: *twelve_hours
  MX: &with_decimal_point
    <<: *twelve_hours
    decimal_mark: "."
  US: *with_decimal_point

texts:
  # Lists
  list_separator: ", "
  list_and: "{most} y {last}"
  list_or: "{most} o {last}"
  list_more: "{count} más"

  # Times and days
  am: AM
  pm: PM
  time: { one: "la {hour}:{minute}", other: "las {hour}:{minute}" }
  time_whole: { one: "la {hour}:{minute}", other: "las {hour}:{minute}" }
  today: hoy
  tomorrow: mañana
  yesterday: ayer
  weekday: "el {weekday}"
  date: "el {weekday} {day} de {month}"
  date_with_year: "el {weekday} {day} de {month} de {year}"
  moment: "{day} a {time}"
  seconds: { one: un segundo, other: "{count} segundos" }
  minutes: { one: un minuto, other: "{count} minutos" }
  hours: { one: una hora, other: "{count} horas" }
  days: { one: un día, other: "{count} días" }
  coming: "{moment}, dentro de {span}"

  # Repeats
  daily: "todos los días"
  on_weekdays: "de lunes a viernes"
  on_weekends: "los fines de semana"
  weekly: "cada {weekdays}"
  monthly: "el día {day} de cada mes"
  every_days: { one: "todos los días", other: "cada {count} días" }
  rule: "{days} {time}"
  at_time: "a {time}"
  at_sunrise: al amanecer
  before_sunrise: "{span} antes del amanecer"
  after_sunrise: "{span} después del amanecer"
  at_sunset: al atardecer
  before_sunset: "{span} antes del atardecer"
  after_sunset: "{span} después del atardecer"
  within_hours: "{every} entre {time} y {end}"
  every_weeks: "el {weekdays} cada {count} semanas"
  shift_cycle: "{on} sí y {off} no"
  every_months: { one: "{days} de cada mes", other: "{days} cada {count} meses" }
  every_years: { one: "{days} de {months} cada año", other: "{days} de {months} cada {count} años" }
  in_months: "{days} en {months}"
  monthday: "el día {count}"
  last_day: el último día
  own_rule: según su propio calendario
  first_weekday: "el primer {weekday}"
  second_weekday: "el segundo {weekday}"
  third_weekday: "el tercer {weekday}"
  fourth_weekday: "el cuarto {weekday}"
  fifth_weekday: "el quinto {weekday}"
  last_weekday: "el último {weekday}"
  every_seconds: { one: cada segundo, other: "cada {count} segundos" }
  every_minutes: { one: cada minuto, other: "cada {count} minutos" }
  every_hours: { one: cada hora, other: "cada {count} horas" }
  until: "{rule} hasta {day}"

  # One alarm among others
  named: "{when} ({name})"
  placed: "{when} en {speakers}"
  state_ringing: "{entry} (está sonando)"
  state_snoozed: "{entry} (vuelve a sonar a {time})"
  state_skipped: "{entry} (se omite)"
  state_disabled: "{entry} (sin activar)"
  state_next: "{entry} (la próxima vez, {moment})"
  the_alarm: "la alarma de {entry}"
  the_reminder: "el recordatorio de {entry}"
  some_alarm: { one: una alarma, other: "{count} alarmas" }
  some_reminder: { one: un recordatorio, other: "{count} recordatorios" }
  plain_reminder: Este es tu recordatorio.
  plain_timer: Temporizador

  # Setting
  set_alarm: "Alarma puesta para {entry}, dentro de {span}."
  set_reminder: "Te lo recordaré {entry}, dentro de {span}."
  set_repeating_alarm: "Alarma puesta {entry}."
  set_repeating_reminder: "Te lo recordaré {entry}."
  already_set: "Ya tienes {alarm}."
  rings_next: "Sonará {coming}."
  rings_again: "Volverá a sonar {coming}."
  rings_in: "Sonará dentro de {span}."
  rings_no_more: Ya no volverá a sonar.
  no_speaker_there: "No hay ningún altavoz en {place}, así que no he puesto nada."
  unknown_place: "No conozco ninguna habitación ni altavoz que se llame {place}."
  no_speaker: No tiene ningún altavoz, así que no se oirá.
  offline_may_not_ring:
    one: "{speakers} está sin conexión, así que puede que allí no suene."
    other: "{speakers} están sin conexión, así que puede que allí no suene."
  offline_may_ring:
    one: "{speakers} está sin conexión, así que puede que allí suene como antes."
    other: "{speakers} están sin conexión, así que puede que allí suene como antes."

  # Questions
  ask_no_time: ¿Para qué hora?
  ask_new_time: ¿A qué hora quieres que suene?
  ask_unclear_time: No he entendido la hora. ¿A qué hora dices?
  ask_other_zone: Solo conozco la hora de casa. ¿Qué hora será aquí?
  ask_several_times: Dime las horas de una en una, por favor. ¿Cuál quieres primero?
  ask_past: Esa hora ya ha pasado. ¿Cuándo quieres que suene?
  ask_negated: No he puesto nada. ¿Qué hora prefieres?
  ask_unsupported_repeat: No puedo repetirlo así. ¿Qué días quieres que suene?
  ask_no_text: ¿Qué quieres que anote?
  ask_left_over: "No he entendido «{words}», así que no he cambiado nada. ¿Puedes decirlo de otra forma?"
  ask_which: "¿Cuál: {options}?"
  ask_cancel: "¿Quieres borrar {alarms}?"
  ask_turn_off: "¿Quieres desactivar {alarms}?"
  ask_not_ringing: "Aquí no está sonando nada. {question}"
  ask_stop_snoozed: "No está sonando nada. ¿Quieres detener {alarms}?"
  unchanged: De acuerdo, no he cambiado nada.
  ask_skip: "¿Quieres saltar {alarms}?"
  other_rooms: "Esto afecta a {rooms}."
  undone: Lo he deshecho.
  undone_note: He deshecho el último cambio en las notas.

  # Asking about alarms
  none_alarm: No tienes ninguna alarma.
  none_reminder: No tienes ningún recordatorio.
  no_match_alarm: No tienes ninguna alarma así.
  no_match_reminder: No tienes ningún recordatorio así.
  none_on_day_alarm: "No tienes ninguna alarma para {day}."
  none_on_day_reminder: "No tienes ningún recordatorio para {day}."
  none_coming: No hay nada pendiente de sonar.
  count: "Tienes {some}."
  listing: "Tienes {some}: {entries}."
  next_alarm: "Tu próxima alarma es {entry}, dentro de {span}."
  next_reminder: "Tu próximo recordatorio es {entry}, dentro de {span}."
  time_left: "Dentro de {span} sonará {alarm}."
  none_missed: No te has perdido nada.
  missed: "Te has perdido {some}: {entries}."

  # Changing, skipping and cancelling
  changed: "Cambio hecho: {entry}."
  changed_once: "Solo por esta vez, sonará {coming}."
  changed_some: "Cambiado solo esos días; la primera vez, {coming}."
  dropped:
    one: "Un aviso saltado o movido ya no se aplica."
    other: "{count} avisos saltados o movidos ya no se aplican."
  taken_back: "Lo he deshecho para {alarms}."
  changed_several: "He cambiado {alarms}."
  turned_on: "He activado {alarms}."
  repeats_so_no_date: Eso se repite, así que no he cambiado nada. Dime otros días de la semana o pon otro aviso.
  skipped: "Me saltaré {alarms}."
  skipped_on: "Me saltaré {alarms} {day}."
  skipped_between: "Me saltaré {alarms} desde {day} hasta {last}."
  skipped_until: "Me saltaré {alarms} hasta {day}."
  unskipped: "Ya no me saltaré {alarms}."
  nothing_skipped: No me estoy saltando nada.
  cancelled: "He borrado {alarms}."
  turned_off: "He desactivado {alarms}."

  # Ringing
  stopped: { one: Ya no suena., other: "He detenido los {count} avisos." }
  snoozed: "Volverá a sonar dentro de {span}, a {time}."
  nothing_ringing: No está sonando nada.
  nothing_ringing_here: Aquí no está sonando nada.

  # Readings
  no_devkit: No hay ningún DevKit configurado.
  unknown_devkit: "No conozco ningún DevKit que se llame {name}."
  devkit_offline: "{name} está sin conexión."
  no_reading: "{name} no ofrece esa lectura."
  percent: "{count} por ciento"
  gigabytes: { one: un gigabyte, other: "{count} gigabytes" }
  celsius: { one: un grado Celsius, other: "{count} grados Celsius" }
  fahrenheit: { one: un grado Fahrenheit, other: "{count} grados Fahrenheit" }
  cpu: "La CPU de {name} está al {percent}."
  memory: "{name} usa {used} de sus {total} de memoria."
  temperature: "{name} está a {degrees}, una temperatura {status}."
  status_running_cool: baja
  status_comfortable: normal
  status_warm: algo alta
  status_hot: alta
  status_very_hot: muy alta
  uptime: "{name} lleva {span} en marcha."
  wifi: "{name} está {state}."
  wifi_named: "conectado a la red wifi {ssid}"
  wifi_on: conectado por wifi
  wifi_off: sin conexión wifi
  disk: "El disco de {name} está al {percent}, con {free} de espacio libre."
  healthy: "{name} funciona bien."
  unhealthy: "{name} necesita atención: {issues}."
  issue_high_temperature: está demasiado caliente
  issue_low_memory: queda poca memoria
  issue_disk_full: el disco está casi lleno
  issue_under_voltage: la fuente de alimentación es demasiado débil
  snapshot: "{name}: {parts}."
  snapshot_cpu: "CPU al {percent}"
  snapshot_memory: "{available} de memoria disponible"
  snapshot_disk: "disco al {percent}"

  # Notes
  noted: "Anotado: {text}"
  noted_privately: Anotado en privado.
  no_notes: No tienes ninguna nota.
  no_notes_about: "No tienes ninguna nota sobre «{search}»."
  quoted: «{text}»
  last_notes: { one: "Tu última nota: {notes}", other: "Tus últimas {count} notas: {notes}" }
  notes: { one: "Tienes una nota: {notes}", other: "Tienes {count} notas: {notes}" }
  many_notes: "Tienes {count} notas. Las más recientes: {notes}"
  ask_delete_notes:
    one: "¿Quieres borrar la nota {note}?"
    other: "¿Quieres borrar {count} notas?"
  deleted_notes: { one: "He borrado la nota {note}.", other: "He borrado {count} notas." }

  # Requests that we cannot take
  not_understood: Lo siento, solo puedo ayudarte con alarmas, recordatorios, temporizadores, notas y este DevKit.
  unknown_slot: "El parámetro {name} no existe. Usa {names}."
  bad_slot: "El parámetro {name} no puede tener ese valor."
