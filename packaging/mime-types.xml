<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-ultrapool-table">
    <comment>UltraPool table</comment>
    <comment xml:lang="de">UltraPool-Tisch</comment>
    <comment xml:lang="ru">Стол UltraPool</comment>
    <sub-class-of type="text/plain"/>
    <icon name="triptych-level"/>
    <!-- By content alone: many other files end in .map. -->
    <magic priority="40">
      <!-- A first line that starts with a digit, and then the border. -->
      <match type="byte" offset="0" value="0x30" mask="0xf0">
        <match type="string" offset="3:16" value="\n***"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-colorban-gamion">
    <comment>Colorban collection</comment>
    <comment xml:lang="de">Colorban-Sammlung</comment>
    <comment xml:lang="ru">Коллекция Colorban</comment>
    <sub-class-of type="text/plain"/>
    <icon name="triptych-level"/>
    <glob pattern="*.gamion"/>
    <glob pattern="*.jwon"/>
    <magic>
      <match type="string" offset="0" value=":::map"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-sokoban">
    <comment>Sokoban collection</comment>
    <comment xml:lang="de">Sokoban-Sammlung</comment>
    <comment xml:lang="ru">Коллекция Sokoban</comment>
    <sub-class-of type="text/plain"/>
    <icon name="triptych-level"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
  </mime-type>
  <mime-type type="application/x-sokoban-slc+xml">
    <comment>Sokoban collection in XML</comment>
    <comment xml:lang="de">Sokoban-Sammlung in XML</comment>
    <comment xml:lang="ru">Коллекция Sokoban в XML</comment>
    <sub-class-of type="application/xml"/>
    <icon name="triptych-level"/>
    <glob pattern="*.slc"/>
  </mime-type>
  <mime-type type="text/x-almostbowling-scene">
    <comment>almostBowling scene</comment>
    <comment xml:lang="de">almostBowling-Szene</comment>
    <comment xml:lang="ru">Сцена almostBowling</comment>
    <sub-class-of type="text/plain"/>
    <icon name="triptych-level"/>
    <glob pattern="*.scene" weight="40"/>
    <magic>
      <match type="string" offset="0" value="bgcolor ["/>
    </magic>
  </mime-type>
  <mime-type type="text/x-triptych-course">
    <comment>almostBowling course</comment>
    <comment xml:lang="de">almostBowling-Parcours</comment>
    <comment xml:lang="ru">Трасса almostBowling</comment>
    <sub-class-of type="text/plain"/>
    <icon name="triptych-level"/>
    <glob pattern="*.course"/>
  </mime-type>
  <mime-type type="text/x-almostbowling-mesh">
    <comment>almostBowling mesh</comment>
    <comment xml:lang="de">almostBowling-Mesh</comment>
    <comment xml:lang="ru">Меш almostBowling</comment>
    <sub-class-of type="text/plain"/>
    <icon name="triptych-level"/>
    <glob pattern="*.trx" weight="40"/>
    <magic>
      <match type="string" offset="0" value="numfaces"/>
    </magic>
  </mime-type>
</mime-info>
