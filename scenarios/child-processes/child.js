process.send('a message');
