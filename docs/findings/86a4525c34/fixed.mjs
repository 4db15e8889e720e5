if ({}.name.startsWith('a')) "yes";
