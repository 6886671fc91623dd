blueprint:
  name: Speak on a DevKit when a value changes
  description: >-
    Has a DevKit say an entity's new value. To follow a web API, pick a RESTful or Scrape sensor.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    watched:
      name: Entity
      selector:
        entity:
    message:
      name: Message
      description: "`{{ name }}` becomes the entity's name and `{{ value }}` its new value."
      default: "{{ name }}: {{ value }}"
      selector:
        template:
    devkit:
      name: DevKit
      selector:
        entity:
          filter: { integration: openhome, domain: media_player }
    voice:
      name: Voice
      selector:
        entity:
          filter:
            domain: tts
    rest:
      name: Least time between two messages
      default: { hours: 0, minutes: 1, seconds: 0 }
      selector:
        duration:

mode: single
max_exceeded: silent
variables:
  name: "{{ trigger.to_state.name }}"
  value: >-
    {{ state_translated(trigger.entity_id) }}
    {{ trigger.to_state.attributes.get('unit_of_measurement', '') }}

triggers:
  - trigger: state
    entity_id: !input watched
    not_from: [unavailable, unknown]
    not_to: [unavailable, unknown]

actions:
  - action: tts.speak
    target:
      entity_id: !input voice
    data:
      media_player_entity_id: !input devkit
      message: !input message
  - delay: !input rest
