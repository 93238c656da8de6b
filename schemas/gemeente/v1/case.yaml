$schema: https://json-schema.org/draft/2020-12/schema
title: Case
description: |-
  A piece of work with a clear start and outcome (a *zaak*), such as an application for a permit.

  A **closed** case also needs:

  - `closedOn`, the day on which it ended;
  - `outcome`, what was decided.
type: object
required:
  - caseNumber
  - caseType
  - summary
  - status
  - applicant
  - registeredAt
properties:
  id:
    description: The technical key, assigned by the case system.
    type: string
    format: uuid
    readOnly: true
  caseNumber:
    description: "The reference quoted in letters: `ZAAK`, the year and a serial number."
    type: string
    pattern: ^ZAAK-[0-9]{4}-[0-9]{6}$
  caseType:
    description: The kind of case, which determines the procedure and its deadline.
    type: string
    enum:
      - parking-permit
      - event-permit
      - change-of-address
      - public-space-report
      - objection
  summary:
    description: One line on what the case is about. Keep personal details out of it.
    type: string
    minLength: 1
    maxLength: 80
  status:
    description: How far the case has come.
    $ref: "#/$defs/status"
  applicant:
    description: Who the case is for. `type` says whether that is a person or an organisation.
    oneOf:
      - $ref: person.json
      - $ref: organisation.json
  location:
    description: The place concerned, if it is not the applicant’s address.
    $ref: address.json
  confidentiality:
    description: Who may see the case.
    type: string
    enum:
      - public
      - internal
      - confidential
    default: internal
  registeredAt:
    description: When the case was entered, with its time zone.
    type: string
    format: date-time
  dueDate:
    description: The last day on which a decision is in time.
    type: string
    format: date
  closedOn:
    description: The day on which the case ended.
    type: string
    format: date
  outcome:
    description: How the case ended.
    type: string
    enum:
      - granted
      - refused
      - withdrawn
      - resolved
  fee:
    description: The fee (*leges*) in euros.
    type: number
    minimum: 0
    default: 0
  documents:
    description: The papers in the case file.
    type: array
    items:
      $ref: "#/$defs/document"
    default: []
additionalProperties: false
if:
  required:
    - status
  properties:
    status:
      description: The case is closed.
      const: closed
then:
  required:
    - closedOn
    - outcome
$defs:
  status:
    title: Case status
    description: The stages that a case goes through.
    type: string
    oneOf:
      - title: Received
        description: Registered, but not yet picked up.
        const: received
      - title: In progress
        description: A case worker is assessing it.
        const: in-progress
      - title: Closed
        description: Finished, and the applicant has been told.
        const: closed
  document:
    title: Document
    description: A file that belongs to a case.
    type: object
    required:
      - name
      - url
    properties:
      name:
        description: The name shown in the case file.
        type: string
        minLength: 1
        maxLength: 200
      url:
        description: Where to download it.
        type: string
        format: uri
      mediaType:
        description: The file format, as a media type.
        type: string
        default: application/pdf
    additionalProperties: false
examples:
  - caseNumber: ZAAK-2025-000001
    caseType: parking-permit
    summary: "Voorbeeld: aanvraag parkeervergunning"
    status: in-progress
    registeredAt: "2025-01-06T09:00:00+01:00"
    dueDate: "2025-03-03"
    applicant:
      type: person
      bsn: "000000000"
      givenNames: Voorbeeld
      familyNamePrefix: van
      familyName: Voorbeeld
      dateOfBirth: "2000-01-01"
      address:
        street: Voorbeeldstraat
        houseNumber: 1
        houseLetter: A
        postcode: 1234 AB
        city: Voorbeeld
        bagId: "0000200000000001"
      email: voorbeeld@example.org
      contactPreference: email
  - id: 00000000-0000-4000-8000-000000000002
    caseNumber: ZAAK-2025-000002
    caseType: event-permit
    summary: "Voorbeeld: vergunning voor een straatfeest"
    status: closed
    registeredAt: "2025-01-06T09:00:00+01:00"
    dueDate: "2025-03-03"
    applicant:
      type: organisation
      kvkNumber: "00000000"
      rsin: "000000000"
      name: Voorbeeld B.V.
      legalForm: bv
      address:
        street: Voorbeeldstraat
        houseNumber: 2
        postcode: 1234 AB
        city: Voorbeeld
      website: https://example.org
    closedOn: "2025-02-03"
    outcome: granted
    fee: 42.5
    documents:
      - name: Voorbeeldbesluit
        url: https://example.org/documenten/voorbeeld.pdf
