blueprint:
  name: Bedside button for alarms
  description: A press snoozes an OpenHome alarm, and a long or double press dismisses it.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    button:
      name: Button
      selector:
        entity:
          filter:
            domain: event
    speaker:
      name: Speaker
      description: Only alarms that ring here. Leave this empty for every alarm.
      default: ""
      selector:
        entity:
          filter:
            - domain: media_player
            - domain: assist_satellite
    snooze_events:
      name: Events that snooze
      description: The button's entity lists its own under "Event types".
      default: [press, press_end, single, single_press, short_release, multi_press_1]
      selector:
        text:
          multiple: true
    dismiss_events:
      name: Events that dismiss
      default: [long, long_press, long_press_start, hold, double, double_press, multi_press_2]
      selector:
        text:
          multiple: true

mode: queued
variables:
  speaker: !input speaker
  snooze_events: !input snooze_events
  dismiss_events: !input dismiss_events

triggers:
  # A button that comes back online repeats its last event, which nobody pressed.
  - trigger: state
    entity_id: !input button
    not_from: unavailable
    not_to: [unavailable, unknown]

actions:
  - action: openhome.get_alarms
    response_variable: clock
  - variables:
      event: "{{ trigger.to_state.attributes.event_type }}"
      alarm_ids: >-
        {% set here = clock.alarms | selectattr('rings_on', 'contains', speaker) | list
           if speaker else clock.alarms %}
        {% set ringing = here | selectattr('status', 'eq', 'ringing') | list %}
        {% set snoozed = here | selectattr('status', 'eq', 'snoozed') | list %}
        {{ (ringing or (snoozed if event in dismiss_events else [])) | map(attribute='id') | list }}
  - condition: "{{ event in snooze_events + dismiss_events }}"
  - repeat:
      for_each: "{{ alarm_ids }}"
      sequence:
        - action: "openhome.{{ 'dismiss' if event in dismiss_events else 'snooze' }}"
          data:
            alarm_id: "{{ repeat.item }}"
