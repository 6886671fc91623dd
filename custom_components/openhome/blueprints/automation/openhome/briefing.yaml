blueprint:
  name: Speak a briefing after I dismiss
  description: >-
    Says the time, the weather and today's first events once you have dismissed an OpenHome alarm.
    It ignores reminders, and speaks at the volume that the speaker has after the ring.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    voice:
      name: Voice
      selector:
        entity:
          filter:
            domain: tts
    alarms:
      name: Alarms
      description: Leave this and the labels empty for every alarm.
      default: []
      selector:
        device:
          multiple: true
          entity: { integration: openhome, domain: time }
    labels:
      name: Also the alarms with these labels
      default: []
      selector:
        text:
          multiple: true
    latest:
      name: Only for alarms before
      default: "11:00:00"
      selector:
        time:
    weather:
      name: Weather
      default: ""
      selector:
        entity:
          filter:
            domain: weather
    calendars:
      name: Calendars
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: calendar
    message:
      name: Message
      description: >-
        It can use `time`, the alarm's `label`, `weather`, `temperature` and `events`: today's next
        three, each with a `time` and a `title`.
      default: |-
        Good morning. It is {{ time }}.
        {% if weather %}The weather: {{ weather }}{% if temperature is number %}, {{ temperature }} degrees{% endif %}.{% endif %}
        {% for event in events %}At {{ event.time }}: {{ event.title }}. {% endfor %}
      selector:
        template:
    speaker:
      name: Speaker
      description: Leave this empty for where the alarm rang.
      default: ""
      selector:
        entity:
          filter:
            - domain: media_player
            - domain: assist_satellite
    pause:
      name: Pause before it speaks
      description: The speaker needs it to get its volume back. Lengthen it for a slow one.
      default: { hours: 0, minutes: 0, seconds: 5 }
      selector:
        duration:

mode: single
max_exceeded: silent
variables:
  voice: !input voice
  latest: !input latest
  weather_entity: !input weather
  calendars: !input calendars
  speaker: !input speaker

triggers:
  - trigger: openhome.dismissed
    options:
      alarms: !input alarms
      label: !input labels

conditions:
  - "{{ not trigger.message and as_datetime(trigger.due).time() < today_at(latest).time() }}"

actions:
  # The clock now stops the speaker and then restores its volume, which would cut into the speech.
  - wait_template: >-
      {{ trigger.speakers | select('is_state', ['playing', 'listening', 'processing', 'responding'])
         | list == [] }}
    timeout: 15
  - delay: !input pause
  - if: "{{ calendars | count > 0 }}"
    then:
      - action: calendar.get_events
        continue_on_error: true
        target:
          entity_id: "{{ calendars }}"
        data:
          end_date_time: "{{ today_at() + timedelta(days=1) }}"
        response_variable: agenda
  - action: openhome.get_alarms
    response_variable: clock
  - variables:
      speakers: >-
        {% set busy = clock.alarms | selectattr('status', 'eq', 'ringing')
           | map(attribute='rings_on') | sum(start=[]) %}
        {{ ([speaker] if speaker else trigger.speakers)
           | reject('in', busy) | reject('is_state', 'unavailable') | list }}
      players: "{{ speakers | select('match', 'media_player') | list }}"
      satellites: "{{ speakers | reject('in', players) | list }}"
      time: "{{ now().hour }}:{{ now().strftime('%M') }}"
      label: "{{ trigger.label }}"
      weather: "{{ state_translated(weather_entity) if weather_entity and has_value(weather_entity) else '' }}"
      temperature: "{{ state_attr(weather_entity, 'temperature') | round(0, default=none) if weather else none }}"
      events: >-
        {% set found = namespace(events=[]) %}
        {% for event in (agenda | default({})).values() | map(attribute='events') | sum(start=[])
           if 'T' in event.start and as_timestamp(event.start) >= as_timestamp(now()) %}
          {% set start = as_local(as_datetime(event.start)) %}
          {% set found.events = found.events + [{'start': as_timestamp(start),
             'time': start.hour ~ start.strftime(':%M'), 'title': event.summary}] %}
        {% endfor %}
        {{ (found.events | sort(attribute='start'))[:3] }}
      message: !input message
  - condition: "{{ message | string | trim != '' }}"
  - parallel:
      - if: "{{ players | count > 0 }}"
        then:
          - action: tts.speak
            target:
              entity_id: !input voice
            data:
              media_player_entity_id: "{{ players }}"
              message: "{{ message }}"
              cache: false
      - if: "{{ satellites | count > 0 }}"
        then:
          - action: assist_satellite.announce
            target:
              entity_id: "{{ satellites }}"
            data:
              media_id: "media-source://tts/{{ voice }}?{{ {'message': message | string, 'cache': 'false'} | urlencode }}"
              preannounce: false
