<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="tiles.png" width="128" height="48"/>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="ledge"/>
 <tile id="8" type="spikes"/>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="600"/>
   <frame tileid="10" duration="600"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="150"/>
   <frame tileid="13" duration="150"/>
  </animation>
 </tile>
 <tile id="16" type="hero"/>
 <tile id="17" type="coin"/>
 <tile id="18" type="beetle"/>
 <tile id="19" type="crate"/>
 <tile id="20" type="lift">
  <properties>
   <property name="x" type="float" value="0"/>
   <property name="y" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="21" type="spring"/>
 <tile id="22" type="lantern"/>
 <tile id="23" type="flag"/>
</tileset>
