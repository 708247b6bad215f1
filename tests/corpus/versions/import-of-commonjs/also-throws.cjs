throw 'also thrown';
