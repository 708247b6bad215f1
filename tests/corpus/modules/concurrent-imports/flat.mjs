console.log('flat runs');
