console.log('leaf runs');
