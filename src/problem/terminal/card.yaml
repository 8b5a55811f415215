problems:
  too-short:
    mend: Use {--minutes} {minutes} or more, or choose fewer or shorter {--parts}.
  one-box:
    mend: Use {--parts} 1,2,4, or more {--dots}.
  try-plan: "Try {--plan} {plan}, which starts on 3\u00a0×\u00a03 dots and takes {length} minutes, or give these parts about {needed} minutes."
  only-plan: "Try {--plan} {plan}, which starts on 3\u00a0×\u00a03 dots and takes {length} minutes."
  crowded:
    mend: Try {--plan} hour {--dots} 4x4, or two players to a grid.
  crowded-start:
    mend: Start this plan with {--dots} 4x4.
