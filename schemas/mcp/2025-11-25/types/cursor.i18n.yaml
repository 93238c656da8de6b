nl:
  "":
    title: Cursor
    description: Een bladwijzer in een lange lijst. Alleen de uitgever weet wat de waarde betekent;
      stuur die dus ongewijzigd terug.
