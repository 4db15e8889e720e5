if (/^a/.test({}.name)) "yes";
